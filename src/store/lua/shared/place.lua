-- Where a task goes while it waits, and what goes with it when it leaves the queue.
--include clock
--include gathering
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

local function line_up(lists, task)
    local elements = lists[task.priority] or {}
    elements[#elements + 1] = task.element
    lists[task.priority] = elements
end

-- Among the delayed tasks if it is not due, else at the back or the front of its priority.
local function place(task, at_front)
    local delayed = task.due > now
    if delayed then
        delays[#delays + 1] = task.due
        delays[#delays + 1] = task.element
        expect(task.due)
    else
        line_up(at_front and fronts or backs, task)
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

-- The tombstone of a task taken from a list, if it was removed while it lay there. Asking uses the tombstone up.
local function take_tombstone(task)
    local tombstone = (task.id or task.debounce or task.group) and call('HGET', base .. 'removed', uid_of(task))
    if tombstone then
        call('HDEL', base .. 'removed', uid_of(task))
    end
    return tombstone
end

-- Leaves a removed task as the head of its group. Whoever drops it from the ready list lets the next take its place.
local function stand_in(task)
    call('HSET', base .. 'removed', uid_of(task), 'head')
    meta.removed = meta.removed + 1
    line_up(backs, task)
end

-- For a head that is finished with: the next of its group takes its place. A script passes only so many removed tasks.
local passes_left = 500
local function advance_group(head)
    while head.group do
        local element = call('LPOP', base .. 'group:' .. head.group)
        if not element then
            return call('ZREM', base .. 'groups', head.group)
        end
        local task = decode(element)
        if not take_tombstone(task) then
            meta.blocked = meta.blocked - 1
            return place(task)
        elseif passes_left == 0 then
            return stand_in(task)
        end
        passes_left = passes_left - 1
    end
end

-- Whether a task taken from a ready list had been removed, and is now gone for good.
local function drop_if_removed(task)
    local tombstone = meta.removed > 0 and take_tombstone(task)
    if tombstone then
        meta.removed = meta.removed - 1
    end
    if tombstone == 'head' then
        advance_group(task)
    end
    return tombstone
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
