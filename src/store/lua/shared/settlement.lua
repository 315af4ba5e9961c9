-- Settles tasks of one lease by steps of five arguments: a verb, the first and last position from 1, a delay and a
-- text. A step passes over what is settled already, so sending it twice does no harm.
--include lease
--include uncommon

local function confirm(lease, first, last, _, result)
    local extra = string.find(lease.map, 'x', first, true)
    if extra and extra <= last then
        uncommon().verbs.confirm(lease, extra, last, nil, result)
    end
    meta.confirmed = meta.confirmed + select(2, string.gsub(sub(lease.map, first, last), '[px]', ''))
end

-- From ARGV[at] on: the lease's name, "1" if the steps may have come before, and the steps. Returns 0 if it is lost.
local function settle(at)
    local lease = load_lease(ARGV[at])
    if not lease then
        return ARGV[at + 1] == '1' and uncommon().settled_before(ARGV[at], at + 2) and 1 or 0
    end
    for i = at + 2, #ARGV, 5 do
        local first, last = tonumber(ARGV[i + 1]), min(tonumber(ARGV[i + 2]), #lease.map)
        local verb = ARGV[i] == 'confirm' and confirm or uncommon().verbs[ARGV[i]]
        if not verb(lease, first, last, tonumber(ARGV[i + 3]), ARGV[i + 4]) then
            lease.map = sub(lease.map, 1, first - 1) .. string.rep('.', last - first + 1) .. sub(lease.map, last + 1)
            wake = wake or meta.concurrency > 0
        end
    end
    if string.find(lease.map, 'p', 1, true) or string.find(lease.map, 'x', 1, true) then
        commit_tasks()
        call('HSET', base .. 'holder:' .. lease.name, 'map', lease.map)
    else
        close_lease(lease)
    end
    return 1
end
