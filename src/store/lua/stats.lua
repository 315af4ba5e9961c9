-- Reads a queue's figures.
-- ARGV: "length" for the first alone.
-- Returns ready, delayed, blocked, running, dead, confirmed, failed, the oldest age, the longest run, workers, paused,
--   concurrency, rate and its period.
--include backlog
local ready, delayed = count_backlog()
if ARGV[1] == 'length' then
    return ready
end

-- A schedule that no consumer is there to fire is work that waits, too.
local next_firing = tonumber(call('ZRANGE', base .. 'due', '0', '0', 'WITHSCORES')[2]) or now
local oldest = min(ready > 0 and oldest_due(now) or now, next_firing)
local oldest_lease = now
for _, name in ipairs(call('ZRANGE', base .. 'leases', '0', '999')) do
    oldest_lease = min(oldest_lease, tonumber(call('HGET', base .. 'holder:' .. name, 'since')) or now)
end
return {
    ready, delayed, meta.blocked, meta.leased - meta.confirmed, call('ZCARD', base .. 'dead'),
    meta.confirmed, meta.failed, now - oldest, now - oldest_lease,
    call('ZCOUNT', base .. 'workers', now + 1, '+inf'), meta.paused, meta.concurrency, meta.rate, meta.per,
}
