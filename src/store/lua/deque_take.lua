-- Removes values from one end of the list KEYS[1]: up to a count, and until about 1 MB is reached.
--
-- ARGV  "first" or "last", the count (1 to 1,000)
-- Reply how many are left, and the values, nearest to that end first

local BYTE_BUDGET = 1048576

local list, is_first, count = KEYS[1], ARGV[1] == 'first', tonumber(ARGV[2])
local length = redis.call('LLEN', list)
local values, taken, bytes = {}, 0, 0

-- Sizes are known only once read, so each slice is as long as those before it suggest will fit.
count = math.min(count, length)
while taken < count and bytes < BYTE_BUDGET do
    local size = math.min(count - taken, taken > 0 and math.ceil((BYTE_BUDGET - bytes) * taken / bytes) or 4)
    local from = is_first and taken or length - taken - size
    local slice = redis.call('LRANGE', list, from, from + size - 1)
    for index = 1, size do
        local value = slice[is_first and index or size + 1 - index]
        values[taken + index], bytes = value, bytes + #value
    end
    taken = taken + size
end

if taken == length then
    redis.call('DEL', list, KEYS[3])
else
    redis.call('LTRIM', list, is_first and taken or 0, is_first and -1 or length - taken - 1)
    redis.call('ZADD', KEYS[3], '0', '1')
end
return {length - taken, values}
