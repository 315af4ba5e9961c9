-- Adds plain tasks behind others, where that is all there is to do. On Redis this is the command RPUSHX.
-- KEYS: a ready list. ARGV: at most 1,000 whole elements.
-- Returns the length of the list, or 0 if there was none and nothing was added.
return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('RPUSH', KEYS[1], unpack(ARGV)) or 0
