-- Changes how a queue is run.
-- ARGV: "create", "pause", "resume" or "stop"; "limit" with a concurrency, a rate and its period, 0 for none; or
--   "leave" with a consumer.
-- Returns 1; nil if there is no queue.
--include commit
local verb = ARGV[1]
if verb == 'create' then
    if meta.format == 0 then
        meta.format = 1
        commit()
    end
    return 1
elseif meta.format == 0 then
    return false
end
--include drain
--include clock

if verb == 'pause' or verb == 'resume' then
    meta.paused = verb == 'pause' and 1 or 0
elseif verb == 'stop' then
    meta.stops, meta.stopped = meta.stops + 1, now
elseif verb == 'limit' then
    meta.concurrency, meta.rate, meta.per = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
    if meta.rate == 0 then
        meta.granted = 0
        call('DEL', base .. 'grants')
    end
elseif verb == 'leave' then
    call('ZREM', base .. 'workers', ARGV[2])
end
wake = true
commit()
return 1
