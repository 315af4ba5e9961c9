-- Adds to the list KEYS[1], and arms its marker.
--
-- ARGV  "first" or "last", then up to 1,000 values
-- Reply the new length

local length = redis.call(ARGV[1] == 'first' and 'LPUSH' or 'RPUSH', KEYS[1], unpack(ARGV, 2))
redis.call('ZADD', KEYS[3], '0', '1')
return length
