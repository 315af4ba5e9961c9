-- Frees a lock and wakes its first waiter.
--
-- ARGV  owner, or nothing to free it from every holder
-- Reply 1 if the owner held it, else 0

--include lock_line

local field = '@' .. (ARGV[1] or '')
local record, held = unpack(redis.call('HMGET', lock, field, 'held'))
if ARGV[1] and not record then
    return 0
end

if record and held ~= '1' then
    redis.call('HDEL', lock, field)
    redis.call('HINCRBY', lock, 'held', '-1')
else
    delete_lock()
end
wake_first()

local deadline, grace = read_holder(record or '0 0 0')
if grace ~= 0 then
    return 1
end
--include clock
return deadline > now and 1 or 0
