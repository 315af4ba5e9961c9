-- Adds plain tasks: what add.lua does for messages with no option at all, with a third of the work.
-- ARGV: 0, as add.lua has it for no length limit; then at most 1,000 elements without their stamp.
-- Returns how many were stored, twice as add.lua does; the time; and how many were in the list before. Nil if the
--   queue is not of format 1.
if redis.call('HGET', KEYS[1], 'format') ~= '1' then
    return false
end
--include clock
local base, floor = string.sub(KEYS[1], 1, -#'meta' - 1), math.floor
local time = string.char(floor(now / 2 ^ 40), floor(now / 2 ^ 32) % 256, floor(now / 2 ^ 24) % 256,
    floor(now / 2 ^ 16) % 256, floor(now / 2 ^ 8) % 256, now % 256)
local stamp, elements = '\1' .. time .. time, {}
for i = 2, #ARGV do
    elements[i - 1] = stamp .. ARGV[i]
end
local length = redis.call('RPUSH', base .. 'ready:0', unpack(elements))
if length == #elements then
    redis.call('ZADD', base .. 'levels', '0', '0')
    redis.call('ZADD', base .. 'wake', '0', '1')
end
return { #elements, #elements, now, length - #elements }
