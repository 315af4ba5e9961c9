-- ARGV  the first and last index to read of the list KEYS[1], as LRANGE takes them
-- Reply the list's length, and those values

return {redis.call('LLEN', KEYS[1]), redis.call('LRANGE', KEYS[1], ARGV[1], ARGV[2])}
