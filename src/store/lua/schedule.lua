-- Stores or deletes a schedule. One whose times are as before keeps its next time.
-- ARGV: its name; then, to store it, its times (the cron and the zone, each ended by NUL), its message and its next time.
-- Returns 0 if there was none to delete; nil if there is no queue.
--include gathering
local name, times = ARGV[1], ARGV[2]
if not times then
    call('ZREM', base .. 'due', name)
    return call('HDEL', base .. 'schedules', name)
elseif meta.format == 0 then
    return false
end

local before = call('HGET', base .. 'schedules', name) or ''
call('HSET', base .. 'schedules', name, times .. ARGV[3])
if string.sub(before, 1, #times) ~= times then
    call('ZADD', base .. 'due', ARGV[4], name)
    expect(tonumber(ARGV[4]))
end
commit()
return 1
