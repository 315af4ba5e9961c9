-- A lease's map has a letter for each of its tasks: "." once settled, "p" while open and plain, and "x" while open
-- with a record, a group or a body kept apart.
--include commit

local function load_lease(name)
    local fields = call('HMGET', base .. 'holder:' .. name, 'map', 'since', 'holder', 'mode')
    return fields[1] and { name = name, map = fields[1], since = fields[2], holder = fields[3], mode = fields[4] }
end

local function close_lease(lease)
    commit_tasks()
    call('DEL', base .. 'lease:' .. lease.name, base .. 'holder:' .. lease.name)
    call('ZREM', base .. 'leases', lease.name)
    if lease.mode == 'list' then
        call('ZREM', base .. 'lists', lease.name)
    end
    wake = wake or meta.concurrency > 0
end
