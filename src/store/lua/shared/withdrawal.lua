--include lookup
--include place

-- Takes a task that is not running out of the queue. `id` is that of its record, if it has one.
local function withdraw(id, state, task)
    if state == 'done' or state == 'expired' or state == 'dead' then
        call('ZREM', base .. (state == 'dead' and 'dead' or 'expiry'), id)
        records[id] = false
    elseif state == 'delayed' then
        commit_tasks()
        call('ZREM', base .. 'delayed', task.element)
    else
        -- Searching a list of a million takes 16 ms, so the task stays there and whoever meets it drops it.
        call('HSET', base .. 'removed', uid_of(task), '1')
        meta.removed = meta.removed + (state == 'ready' and 1 or 0)
        meta.blocked = meta.blocked - (state == 'blocked' and 1 or 0)
    end
    if task then
        forget(task)
    end
    if state == 'ready' or state == 'delayed' then
        advance_group(task)
    end
end
