-- KEYS[1] is the queue's meta hash. Its fields are all numbers, read here once and written back by commit().
local call, min, max = redis.call, math.min, math.max
local base = string.sub(KEYS[1], 1, -#'meta' - 1)
local NEVER = 2 ^ 48 - 1

local FIELDS = {
    'format', 'due', 'leased', 'confirmed', 'failed', 'blocked', 'removed', 'doubted',
    'paused', 'concurrency', 'rate', 'per', 'granted', 'stops', 'stopped',
}
local meta, stored_meta = {}, call('HMGET', KEYS[1], unpack(FIELDS))
for i = 1, #FIELDS do
    stored_meta[i] = stored_meta[i] and tonumber(stored_meta[i]) or 0
    meta[FIELDS[i]] = stored_meta[i]
end

if meta.format > 1 then
    return redis.error_reply('ERR this queue is in format ' .. meta.format .. ', which needs a newer rq')
end
