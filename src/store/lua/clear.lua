-- Removes some of the tasks in one state.
-- ARGV: the state, or "heads" to finish with; then 0, or what the last step returned.
-- Returns how many; then how many entries are still to do of those that were there at the first step.
--include meta
--include drain
--include backlog
--include withdrawal
local STEP = 250
local cleared, steps = 0, {}

-- A task that a cleared head unblocked would be cleared in its turn. So heads stand in, below every priority, until all
-- else is done. If the caller dies first, consumers drop them.
local HEADS = -101

local function put_off_group(head)
    if head.group and call('EXISTS', base .. 'group:' .. head.group) == 1 then
        head.priority = HEADS
        stand_in(head)
    else
        advance_group(head)
    end
end

local function discard(task)
    cleared = cleared + 1
    forget(task)
end

local function discard_head(task)
    discard(task)
    put_off_group(task)
end

local function discard_ready(task)
    local tombstone = meta.removed > 0 and take_tombstone(task)
    if not tombstone then
        return discard_head(task)
    end
    meta.removed = meta.removed - 1
    return tombstone == 'head' and put_off_group(task)
end

local function discard_blocked(task)
    return take_tombstone(task) or discard(task)
end

local function clear_delayed(from, to, most)
    local elements = call('ZRANGEBYSCORE', base .. 'delayed', from, to, 'LIMIT', '0', most)
    for _, element in ipairs(elements) do
        discard_head(decode(element))
    end
    call_with_all('ZREM', base .. 'delayed', elements)
    return #elements
end

-- Returns how many elements it took from the list, and whether it is empty.
local function clear_list(key, most, action)
    local elements = call('LRANGE', key, '0', most - 1)
    for _, element in ipairs(elements) do
        action(decode(element))
    end
    call('LTRIM', key, #elements, '-1')
    return #elements, call('EXISTS', key) == 0
end

local function clear_level(priority, most, action)
    local taken, empty = clear_list(base .. 'ready:' .. priority, most, action)
    if empty then
        call('ZREM', base .. 'levels', priority)
    end
    return taken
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
        if seen < most and tonumber(priority) ~= HEADS then
            seen = seen + clear_level(priority, most - seen, discard_ready)
        end
    end
    return seen
end

function steps.heads(most)
    return clear_level(HEADS, most, drop_if_removed)
end

function steps.blocked(most)
    local seen = 0
    for _, group in ipairs(call('ZRANGEBYSCORE', base .. 'groups', '1', '1', 'LIMIT', '0', most)) do
        if seen < most then
            local taken, empty = clear_list(base .. 'group:' .. group, most - seen, discard_blocked)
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
    if state == 'heads' then
        return call('LLEN', base .. 'ready:' .. HEADS)
    elseif state == 'blocked' then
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
