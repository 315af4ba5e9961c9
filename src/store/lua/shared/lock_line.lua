--include lock_holder

-- The waiters, by the ticket that each drew when it came. Each has a marker of its own.
local line = lock .. ':line'

-- How long a waiter keeps its place without asking again.
local PRESENCE_MS = 1000

local function marker_of(owner)
    return lock .. ':wake:' .. owner
end

local function wake_first()
    local first = redis.call('ZRANGE', line, '0', '0')[1]
    if first then
        redis.call('ZADD', marker_of(first), '0', '1')
        redis.call('PEXPIRE', marker_of(first), PRESENCE_MS)
    end
end
