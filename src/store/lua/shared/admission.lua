--include withdrawal

-- The task that this one would replace.
local function debounced_by(task)
    local element = task.debounce and call('HGET', base .. 'debounce', task.debounce)
    local earlier = element and decode(element)
    return earlier and earlier.due > now and earlier
end

-- Returns by how much the queue grew, or nil for a duplicate, or false if it would need `room` that is not there. A task
-- that `recurs` replaces the record that its last run left.
local function admit(task, body, room, recurs)
    local replaced, state, namesake = debounced_by(task), nil, nil
    if task.id and not (replaced and replaced.id == task.id) then
        state, namesake = look_up(task.id)
    end
    if state and state ~= 'dead' and state ~= 'expired' and not (recurs and state == 'done') then
        return nil
    elseif room < 1 and not replaced then
        return false
    end

    if state then
        withdraw(task.id, state, namesake)
    end
    if replaced then
        commit_tasks()
        withdraw(replaced.id, call('ZSCORE', base .. 'delayed', replaced.element) and 'delayed' or 'blocked', replaced)
    end
    if body then
        call('HSET', base .. 'bodies', uid_of(task), body)
    end
    if task.debounce then
        call('HSET', base .. 'debounce', task.debounce, task.element)
    end
    enqueue(task)
    return replaced and 0 or 1
end

-- The messages from ARGV[first] on. Each is an element without its stamp, which may follow "+delay" or "@due", and
-- "=" with a body that is kept apart. Returns how many were stored, and how many were dealt with before room ran out.
local function admit_all(first, room, recurs)
    local stored, seen, due, body = 0, 0, now, nil
    local stamps = {}
    local i = first
    while ARGV[i] do
        local kind = sub(ARGV[i], 1, 1)
        if kind == '+' then
            due = due_after(tonumber(sub(ARGV[i], 2)))
        elseif kind == '@' then
            due = max(now, tonumber(sub(ARGV[i], 2)))
        elseif kind == '=' then
            i = i + 1
            body = ARGV[i]
        else
            stamps[due] = stamps[due] or stamp(now, due)
            local growth = admit(decode(stamps[due] .. ARGV[i]), body, room, recurs)
            if growth == false then
                break
            end
            stored, seen, room = stored + (growth and 1 or 0), seen + 1, room - (growth or 0)
            due, body = now, nil
        end
        i = i + 1
    end
    return { stored, seen }
end
