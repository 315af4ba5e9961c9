-- What each step of a settlement does to its tasks.
--include reclaim
local verbs = {}

-- What confirming takes for the tasks that are marked "x".
function verbs.confirm(lease, first, last, _, result)
    local done = status('done', lease.since, now, '1', lease.holder)
    for i, element in ipairs(call('LRANGE', base .. 'lease:' .. lease.name, first - 1, last - 1)) do
        if sub(lease.map, first + i - 1, first + i - 1) == 'x' then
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

-- These three leave their tasks open, and say so by returning true.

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

function verbs.undrop(lease)
    call('HDEL', base .. 'holder:' .. lease.name, 'dropped')
    return true
end

-- For a lease that is gone when steps come a second time: either they closed it, or it was reclaimed and is listed.
local function settled_before(name, first_step)
    for _, lost in ipairs(call('LRANGE', base .. 'lost', '0', '-1')) do
        for first, after in string.gmatch(sub(lost, 1, #name) == name and lost or '', ' (%d+)%-(%d+)') do
            for i = first_step, #ARGV, 5 do
                if max(first, ARGV[i + 1]) <= min(after - 1, ARGV[i + 2]) then
                    return false
                end
            end
        end
    end
    return true
end
