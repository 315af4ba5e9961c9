-- The store's time in Unix milliseconds. No client's clock decides anything.
local now = redis.call('TIME')
now = now[1] * 1000 + math.floor(now[2] / 1000)
