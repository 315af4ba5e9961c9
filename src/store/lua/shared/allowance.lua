-- The limits that all consumers of a queue share.
--include clock
--include meta

-- The rate is a sliding window over the list of grants, each "time count". Returns when the next one leaves it.
local function expire_grants()
    for _ = 1, 1000 do
        local time, tasks = string.match(call('LINDEX', base .. 'grants', '0') or '', '(%d+) (%d+)')
        if not time or time + meta.per >= now then
            return time and time + meta.per + 1 or NEVER
        end
        call('LPOP', base .. 'grants')
        meta.granted = meta.granted - tasks
    end
    return now
end

-- How many tasks may be leased now, and when to look again if that is none.
local function allowance()
    local room, again = NEVER, NEVER
    if meta.rate > 0 then
        again = expire_grants()
        room = meta.rate - meta.granted
    end
    if meta.concurrency > 0 then
        room = min(room, meta.concurrency - (meta.leased - meta.confirmed))
    end
    return room, again
end
