-- A consumer's round trip: settles its last lease, does the upkeep that is due, and makes its next lease.
-- ARGV: the new lease's name, most tasks, duration, mode and holder; the crashes that kill a task; how long to linger
--   for a full lease; the stop count last seen, or -1; "1" to show presence; then, if any, what settle() reads.
-- Returns 0 if the last lease was lost; the stop count; 1 if a schedule is due; 1 if confirm.lua can serve the new
--   lease; how long nothing will change unless the marker says so; 1 if tasks are on their way; how long ago the
--   last stop was; how many tasks are leased; and the new tasks. Nil if there is no queue.
--include meta
if meta.format == 0 then
    return false
end
--include drain
--include settlement
--include grant
local LONGEST_WAIT = 1000
local lease = {
    name = ARGV[1], most = tonumber(ARGV[2]), duration = ARGV[3], mode = ARGV[4], holder = ARGV[5],
    size = 0, bytes = 0, tombstones = 0, extras = {}, chunks = {},
}
local linger = tonumber(ARGV[7])

-- Returns when to look again, and whether ready tasks are left.
local function lease_next()
    if meta.paused == 1 then
        return NEVER, false
    end
    local room, again = NEVER, NEVER
    if meta.rate > 0 or meta.concurrency > 0 then
        room, again = uncommon().allowance()
    end
    local levels = call('ZREVRANGE', base .. 'levels', '0', '-1')
    if #levels == 0 or room < 1 then
        return #levels > 0 and again or NEVER, #levels > 0
    end
    -- A prefetched task would take up a place under the limit without running.
    lease.most = lease.mode == 'prefetch' and room < NEVER and 1 or min(lease.most, room)
    local ready = linger > 0 and uncommon().count_backlog() or 0
    local patience = ready > 0 and ready < lease.most and uncommon().oldest_due(0) + linger or now
    if patience > now then
        -- An add to a list that has tasks arms no marker, so a lingering consumer looks now and then.
        return min(patience, now + min(max(floor(linger / 10), 5), 100)), true
    end
    local left = grant(lease, levels)
    wake = wake or left and room > lease.size or meta.due < now + LONGEST_WAIT
    return left and now or NEVER, left
end

local held = ARGV[10] and settle(10) or 1
local fire = meta.due <= now and uncommon().upkeep(tonumber(ARGV[6])) or 0
local again, coming = NEVER, false

if call('EXISTS', base .. 'holder:' .. lease.name) == 1 then
    -- The reply to this very request was lost.
    call('ZADD', base .. 'leases', now + lease.duration, lease.name)
    call('HDEL', base .. 'holder:' .. lease.name, 'marked')
    lease.chunks = call('LRANGE', base .. 'lease:' .. lease.name, '0', '-1')
elseif ARGV[8] ~= '-1' and tonumber(ARGV[8]) < meta.stops then
    wake = true
else
    again, coming = lease_next()
end
if ARGV[9] == '1' then
    uncommon().show_presence(base .. 'workers', lease.holder, tonumber(lease.duration))
end
commit()

local plain = lease.size > 0 and #lease.extras == 0 and meta.concurrency == 0
coming = coming or meta.due <= now or meta.doubted > now
local wait = min(max(min(again, meta.due) - now, 0), LONGEST_WAIT)
return {
    held, meta.stops, fire, plain and 1 or 0, wait, coming and 1 or 0, now - meta.stopped, meta.leased - meta.confirmed,
    lease.chunks,
}
