-- Moves a holder's deadline, and takes back a grace. A renewed lock is never shortened.
--
-- ARGV  owner, ttl in ms (0 only looks)
-- Reply the holder's token, or 0 if the owner holds nothing

--include lock_hold

local field, ttl = '@' .. ARGV[1], tonumber(ARGV[2])
local record, held, due = unpack(redis.call('HMGET', lock, field, 'held', 'due'))
if not record then
    return 0
end

local deadline, grace, token = read_holder(record)
if deadline <= now and grace == 0 then
    return 0
end
if ttl > 0 then
    --include drain
    hold(field, math.max(now + ttl, grace ~= 0 and deadline or 0), math.abs(grace), token, tonumber(held), due)
end
return token
