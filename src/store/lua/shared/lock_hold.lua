--include clock
--include lock_holder

-- A renewed lock is kept this long past its deadline, which is the longest outage that it survives.
local OUTAGE_MS = 3600000

-- Writes a holder. `held` counts it; `due` is the lock's field, if there are others.
local function hold(field, deadline, grace, token, held, due)
    local gone = deadline + (grace ~= 0 and OUTAGE_MS or 0)
    gone = held > 1 and math.max(gone, tonumber(redis.call('ZSCORE', expiry, lock)) or 0) or gone
    due = held > 1 and math.min(deadline, tonumber(due)) or deadline
    redis.call('HSET', lock, field, deadline .. ' ' .. grace .. ' ' .. token, 'held', held, 'due', due)
    redis.call('ZADD', expiry, gone, lock)
end
