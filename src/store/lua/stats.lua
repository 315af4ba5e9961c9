-- Reads a queue's figures.
-- ARGV: "length" for the first alone.
-- Returns ready, delayed, blocked, running, dead, confirmed, failed, the oldest age, the longest run, workers, paused,
--   concurrency, rate and its period.
--include backlog
local ready, delayed = count_backlog()
if ARGV[1] == 'length' then
    return ready
end

local oldest_lease = now
for _, name in ipairs(call('ZRANGE', base .. 'leases', '0', '999')) do
    oldest_lease = min(oldest_lease, tonumber(call('HGET', base .. 'holder:' .. name, 'since')) or now)
end
return {
    ready, delayed, meta.blocked, meta.leased - meta.confirmed, call('ZCARD', base .. 'dead'),
    meta.confirmed, meta.failed, ready > 0 and now - oldest_due(now) or 0, now - oldest_lease,
    call('ZCOUNT', base .. 'workers', now + 1, '+inf'), meta.paused, meta.concurrency, meta.rate, meta.per,
}
