--include lock_holder

-- The waiters, by the ticket that each drew when it came. Each has a marker of its own.
local line = lock .. ':line'

local function marker_of(owner, its_lock)
    return (its_lock or lock) .. ':wake:' .. owner
end

local function delete_lock()
    redis.call('DEL', lock)
    redis.call('ZREM', expiry, lock)
end

local function wake_first()
    local first = redis.call('ZRANGE', line, '0', '0')[1]
    if first then
        redis.call('ZADD', marker_of(first), '0', '1')
    end
end
