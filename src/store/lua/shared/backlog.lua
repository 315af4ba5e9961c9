--include clock
--include meta
--include task

-- How many tasks are ready, and how many delayed. One that is due is ready, though no consumer has moved it yet.
local function count_backlog()
    local due = call('ZCOUNT', base .. 'delayed', '-inf', now)
    local ready = due - meta.removed
    for _, priority in ipairs(call('ZRANGE', base .. 'levels', '0', '-1')) do
        ready = ready + call('LLEN', base .. 'ready:' .. priority)
    end
    return ready, call('ZCARD', base .. 'delayed') - due
end

-- When the task that has been ready longest fell due, or `now`. Behind a run of removed tasks, the last that it looks
-- at stands in, which errs on the early side. Bytes that are no task count as due at `unknown`.
local function oldest_due(unknown)
    local oldest = min(now, tonumber(call('ZRANGE', base .. 'delayed', '0', '0', 'WITHSCORES')[2]) or now)
    for _, priority in ipairs(call('ZRANGE', base .. 'levels', '0', '-1')) do
        for i, element in ipairs(call('LRANGE', base .. 'ready:' .. priority, '0', meta.removed > 0 and 9 or 0)) do
            local task = parse(element) or { due = unknown }
            if i == 10 or not ((task.id or task.group) and call('HGET', base .. 'removed', uid_of(task))) then
                oldest = min(oldest, task.due)
                break
            end
        end
    end
    return oldest
end
