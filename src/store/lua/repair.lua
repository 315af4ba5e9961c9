-- Puts back the newest of the lists that are old enough, so that the oldest ends at the very front.
-- ARGV: their least age; then 0, or what the last step returned.
-- Returns how many lists it put back; then 0, or the time by which the lists still to do were made.
--include meta
--include drain
--include reclaim
local cutoff = ARGV[2] == '0' and now - ARGV[1] or tonumber(ARGV[2])
local lists = call('ZCOUNT', base .. 'lists', '-inf', cutoff)
local name = lists > 0 and call('ZRANGE', base .. 'lists', lists - 1, lists - 1)[1]
local lease = name and load_lease(name)
if lease then
    reclaim(lease)
elseif name then
    call('ZREM', base .. 'lists', name)
end
commit()
return { lease and 1 or 0, lists > 1 and cutoff or 0 }
