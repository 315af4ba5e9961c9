-- Where a task goes while it waits, and what goes with it when it leaves the queue.
--include clock
--include commit
--include record
--include task
local READY, DELAYED = 'ready 0 0 0 \n', 'delayed 0 0 0 \n'

-- `now` is rounded down, and a delay must never end early.
local function due_after(delay)
    return delay > 0 and now + delay + 1 or now
end

local function end_debounce(task)
    local holder = task.debounce and call('HGET', base .. 'debounce', task.debounce)
    if holder and uid_of(decode(holder)) == uid_of(task) then
        call('HDEL', base .. 'debounce', task.debounce)
    end
end

-- Among the delayed tasks if it is not due, else at the back or the front of its priority.
local function place(task, at_front)
    local delayed = task.due > now
    if delayed then
        delays[#delays + 1] = task.due
        delays[#delays + 1] = task.element
        expect(task.due)
    else
        local lists = at_front and fronts or backs
        local elements = lists[task.priority] or {}
        elements[#elements + 1] = task.element
        lists[task.priority] = elements
        end_debounce(task)
    end
    if task.id then
        records[task.id] = (delayed and DELAYED or READY) .. task.element
    end
end

-- For a task that is new to the queue, or back from the dead: behind its group, if that has a head.
local function enqueue(task)
    if not task.group or call('ZADD', base .. 'groups', 'NX', '0', task.group) == 1 then
        return place(task)
    end
    if call('RPUSH', base .. 'group:' .. task.group, task.element) == 1 then
        call('ZADD', base .. 'groups', '1', task.group)
    end
    meta.blocked = meta.blocked + 1
    if task.id then
        records[task.id] = status('blocked') .. task.element
    end
end

-- Whether a task taken from a list was removed while it lay there. Asking uses its tombstone up.
local function was_removed(task)
    return (task.id or task.debounce) and call('HDEL', base .. 'removed', uid_of(task)) == 1
end

-- For a head that is finished with: the next of its group takes its place.
local function advance_group(head)
    while head.group do
        local element = call('LPOP', base .. 'group:' .. head.group)
        if not element then
            return call('ZREM', base .. 'groups', head.group)
        end
        local task = decode(element)
        if not was_removed(task) then
            meta.blocked = meta.blocked - 1
            return place(task)
        end
    end
end

-- Deletes all that a task has apart from its element.
local function forget(task)
    if task.id then
        records[task.id] = false
    end
    if task.apart then
        call('HDEL', base .. 'bodies', uid_of(task))
    end
    end_debounce(task)
end
