-- A lease's map has a letter for each of its tasks: "." once settled, "p" while open and plain, and "x" while open
-- with a record, a group or a body kept apart.
--include place
--include revision

local function load_lease(name)
    local fields = call('HMGET', base .. 'holder:' .. name, 'map', 'since', 'holder', 'mode')
    return fields[1] and { name = name, map = fields[1], since = fields[2], holder = fields[3], mode = fields[4] }
end

-- Calls `action` with each open task from `first` to `last`, and counts them no longer as leased.
local function take_back(lease, first, last, action)
    if string.find(sub(lease.map, first, last), '[px]') then
        for i, element in ipairs(call('LRANGE', base .. 'lease:' .. lease.name, first - 1, last - 1)) do
            if sub(lease.map, first + i - 1, first + i - 1) ~= '.' then
                meta.leased = meta.leased - 1
                action(decode(element))
            end
        end
    end
end

local function bury(lease, task)
    local id = task.id or uid_of(task)
    records[id] = status('dead', lease.since, now, nil, lease.holder) .. task.element
    call('ZADD', base .. 'dead', now, id)
    advance_group(task)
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

-- Takes a lease from its holder. With `max_crashes`, the holder is presumed to have died of one of its tasks.
local function reclaim(lease, max_crashes)
    take_back(lease, 1, #lease.map, function(task)
        if max_crashes and #lease.map == 1 then
            local crashes = count(task, CRASHES)
            set_error(task, 'Crash ' .. crashes .. ': the worker ' .. lease.holder .. ' died or fell silent with it')
            if crashes >= max_crashes then
                return bury(lease, task)
            end
        end
        if max_crashes then
            set_alone(task)
        end
        place(task, true)
    end)
    close_lease(lease)
    call('LPUSH', base .. 'lost', lease.name .. lease.map)
    call('LTRIM', base .. 'lost', '0', '199')
end
