-- Settles tasks of one lease by steps of five arguments: a verb, the first and last position from 1, a delay and a
-- text. A step passes over what is settled already, so sending it twice does no harm.
--include lease
local verbs = {}

function verbs.confirm(lease, first, last, _, result)
    local part, from = sub(lease.map, first, last), string.find(lease.map, 'x', first, true)
    if from and from <= last then
        local done = status('done', lease.since, now, '1', lease.holder)
        for i, element in ipairs(call('LRANGE', base .. 'lease:' .. lease.name, from - 1, last - 1)) do
            if sub(lease.map, from + i - 1, from + i - 1) == 'x' then
                local task = decode(element)
                forget(task)
                advance_group(task)
                if task.id and task.keep then
                    records[task.id] = done .. sub(task.element, 1, task.head) .. result
                    expiries[#expiries + 1] = now + task.keep
                    expiries[#expiries + 1] = task.id
                    meta.due = min(meta.due, now + task.keep)
                end
            end
        end
    end
    meta.confirmed = meta.confirmed + select(2, string.gsub(part, '[px]', ''))
end

local function count_failure(task, text)
    count(task, FAILURES)
    set_error(task, text)
    meta.failed = meta.failed + 1
end

function verbs.fail(lease, first, last, delay, text)
    take_back(lease, first, last, function(task)
        count_failure(task, text)
        set_due(task, due_after(delay))
        place(task)
    end)
end

function verbs.bury(lease, first, last, _, text)
    take_back(lease, first, last, function(task)
        count_failure(task, text)
        bury(lease, task)
    end)
end

local function hand_back(task, delay)
    if delay > 0 then
        set_due(task, due_after(delay))
    end
    place(task, true)
end

function verbs.release(lease, first, last, delay)
    take_back(lease, first, last, function(task)
        count(task, RELEASES)
        hand_back(task, delay)
    end)
end

function verbs.unlease(lease, first, last, delay)
    take_back(lease, first, last, function(task)
        hand_back(task, delay)
    end)
end

-- These two leave their tasks open, and say so by returning true.

function verbs.progress(lease, first, _, _, fraction)
    local element = sub(lease.map, first, first) == 'x' and call('LINDEX', base .. 'lease:' .. lease.name, first - 1)
    local task = element and decode(element)
    if task and task.id then
        records[task.id] = status('running', lease.since, nil, fraction, lease.holder) .. element
    end
    return true
end

function verbs.drop(lease)
    call('HSET', base .. 'holder:' .. lease.name, 'dropped', '1')
    return true
end

-- For a lease that is gone when steps come a second time: either they closed it, or it was reclaimed and is listed.
local function settled_before(name, first_step)
    for _, lost in ipairs(call('LRANGE', base .. 'lost', '0', '-1')) do
        if sub(lost, 1, #name) == name then
            for i = first_step, #ARGV, 5 do
                if string.find(sub(lost, #name + ARGV[i + 1], #name + ARGV[i + 2]), '[px]') then
                    return false
                end
            end
        end
    end
    return true
end

-- From ARGV[at] on: the lease's name, "1" if the steps may have come before, and the steps. Returns 0 if it is lost.
local function settle(at)
    local lease = load_lease(ARGV[at])
    if not lease then
        return ARGV[at + 1] == '1' and settled_before(ARGV[at], at + 2) and 1 or 0
    end
    for i = at + 2, #ARGV, 5 do
        local first, last = tonumber(ARGV[i + 1]), min(tonumber(ARGV[i + 2]), #lease.map)
        if not verbs[ARGV[i]](lease, first, last, tonumber(ARGV[i + 3]), ARGV[i + 4]) then
            lease.map = sub(lease.map, 1, first - 1) .. string.rep('.', last - first + 1) .. sub(lease.map, last + 1)
            wake = wake or meta.concurrency > 0
        end
    end
    if string.find(lease.map, 'p', 1, true) or string.find(lease.map, 'x', 1, true) then
        commit_tasks()
        call('HSET', base .. 'holder:' .. lease.name, 'map', lease.map)
    else
        close_lease(lease)
    end
    return 1
end
