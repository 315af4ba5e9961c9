--include clock

-- Counts a process among the queue's consumers until it has been silent for a lease, or five seconds if that is more.
local function show_presence(workers, holder, duration)
    redis.call('ZADD', workers, now + math.max(duration, 5000), holder)
    redis.call('ZREMRANGEBYSCORE', workers, '-inf', now)
end
