--include clock
--include lock_holder

-- The key of a renewed lock outlives its deadline by this long, which is the longest outage that it survives.
local OUTAGE_MS = 3600000

-- Writes a holder. `held` counts it; `due` and `gone` are the lock's fields, or false.
local function hold(field, deadline, grace, token, held, due, gone)
    local needed = deadline + (grace ~= 0 and OUTAGE_MS or 0)
    gone = held > 1 and math.max(needed, tonumber(gone)) or needed
    due = held > 1 and math.min(deadline, tonumber(due)) or deadline
    redis.call('HSET', lock, field, deadline .. ' ' .. grace .. ' ' .. token, 'held', held, 'due', due, 'gone', gone)
    redis.call('PEXPIRE', lock, gone - now + 1)
end
