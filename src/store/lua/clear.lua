-- Removes some of the tasks in one state.
-- ARGV: the state; then 0, or what the last step returned.
-- Returns how many; then how many entries are still to do of those that were there at the first step.
--include meta
--include drain
--include backlog
--include withdrawal
local STEP = 250
local cleared, steps = 0, {}

local function discard(task, is_head)
    cleared = cleared + 1
    forget(task)
    if is_head then
        advance_group(task)
    end
end

local function clear_delayed(from, to, most)
    local elements = call('ZRANGEBYSCORE', base .. 'delayed', from, to, 'LIMIT', '0', most)
    for _, element in ipairs(elements) do
        discard(decode(element), true)
    end
    call_with_all('ZREM', base .. 'delayed', elements)
    return #elements
end

-- Returns how many elements it took from the list, and whether it is empty.
local function clear_list(key, most, of_heads)
    local elements = call('LRANGE', key, '0', most - 1)
    local was_removed = of_heads and drop_if_removed or take_tombstone
    for _, element in ipairs(elements) do
        local task = decode(element)
        if not was_removed(task) then
            discard(task, of_heads)
        end
    end
    call('LTRIM', key, #elements, '-1')
    return #elements, call('EXISTS', key) == 0
end

local function clear_records(key, from, most)
    local ids = call('ZRANGEBYSCORE', base .. key, from, '+inf', 'LIMIT', '0', most)
    for _, id in ipairs(ids) do
        local state, task = look_up(id)
        withdraw(id, state or (key == 'dead' and 'dead' or 'done'), task)
    end
    cleared = #ids
    return #ids
end

-- Each step looks at up to `most` entries, and returns how many it did look at.

function steps.ready(most)
    local seen = clear_delayed('-inf', now, most)
    for _, priority in ipairs(call('ZREVRANGE', base .. 'levels', '0', '-1')) do
        if seen < most then
            local taken, empty = clear_list(base .. 'ready:' .. priority, most - seen, true)
            seen = seen + taken
            if empty then
                call('ZREM', base .. 'levels', priority)
            end
        end
    end
    return seen
end

function steps.blocked(most)
    local seen = 0
    for _, group in ipairs(call('ZRANGEBYSCORE', base .. 'groups', '1', '1', 'LIMIT', '0', most)) do
        if seen < most then
            local taken, empty = clear_list(base .. 'group:' .. group, most - seen, false)
            seen = seen + max(taken, 1)
            if empty then
                call('ZADD', base .. 'groups', '0', group)
            end
        end
    end
    meta.blocked = meta.blocked - cleared
    return seen
end

function steps.delayed(most)
    return clear_delayed(now + 1, '+inf', most)
end

function steps.dead(most)
    return clear_records('dead', '-inf', most)
end

function steps.done(most)
    return clear_records('expiry', now + 1, most)
end

local function count_entries(state)
    if state == 'blocked' then
        return meta.blocked + call('HLEN', base .. 'removed') + call('ZCOUNT', base .. 'groups', '1', '1')
    elseif state == 'dead' or state == 'done' then
        return state == 'dead' and call('ZCARD', base .. 'dead') or call('ZCOUNT', base .. 'expiry', now + 1, '+inf')
    end
    local ready, delayed = count_backlog()
    return state == 'ready' and ready + meta.removed or delayed
end

local left = ARGV[2] == '0' and count_entries(ARGV[1]) or tonumber(ARGV[2])
local seen = left > 0 and steps[ARGV[1]](min(left, STEP)) or 0
commit()
return { cleared, seen == STEP and left - seen or 0 }
