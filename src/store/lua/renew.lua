-- Extends a lease, and clears its mark.
-- ARGV: the lease's name, duration and holder.
-- Returns 0 if it was lost.
local base = string.sub(KEYS[1], 1, -#'meta' - 1)
if redis.call('EXISTS', base .. 'holder:' .. ARGV[1]) == 0 then
    return 0
end
--include drain
--include presence
redis.call('HDEL', base .. 'holder:' .. ARGV[1], 'marked')
redis.call('ZADD', base .. 'leases', now + ARGV[2], ARGV[1])
show_presence(base .. 'workers', ARGV[3], tonumber(ARGV[2]))
return 1
