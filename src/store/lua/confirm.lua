-- Confirms plain tasks of a lease that stays open: the commonest case of settle.lua, with a quarter of the work.
-- ARGV: the lease's name; the first and last position, from 1.
-- Returns 0, and changes nothing, if the case is another: settle.lua must do it.
local key = string.sub(KEYS[1], 1, -#'meta' - 1) .. 'holder:' .. ARGV[1]
local map, first, last = redis.call('HGET', key, 'map'), tonumber(ARGV[2]), tonumber(ARGV[3])
if not map or not string.find(map, 'p', last + 1, true) then
    return 0
end
--include drain
first = math.min(string.find(map, 'p', first, true), last + 1)
local part, confirmed = string.gsub(string.sub(map, first, last), 'p', '.')
redis.call('HSET', key, 'map', string.sub(map, 1, first - 1) .. part .. string.sub(map, last + 1))
redis.call('HINCRBY', KEYS[1], 'confirmed', confirmed)
return 1
