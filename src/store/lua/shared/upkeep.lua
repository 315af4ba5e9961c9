-- What falls due by itself. Each part does a bounded share, and leaves meta.due in the past while there is more.
--include reclaim
local LONGEST_GRACE = 2000

local function promote_delayed()
    local bytes = 0
    for _ = 1, 2 do
        local elements = call('ZRANGEBYSCORE', base .. 'delayed', '-inf', now, 'LIMIT', '0', '250')
        for _, element in ipairs(elements) do
            local task = decode(element)
            task.due = min(task.due, now)
            place(task)
            bytes = bytes + #element
        end
        commit_tasks()
        call_with_all('ZREM', base .. 'delayed', elements)
        if #elements < 250 or bytes > 500000 then
            return
        end
    end
end

-- The store cannot tell a dead holder from its own outage. So the first to find a lease expired only marks it and
-- grants a grace, in which a live holder's renewal clears the mark.
local function reclaim_expired(max_crashes)
    local names, tasks = call('ZRANGEBYSCORE', base .. 'leases', '-inf', now, 'LIMIT', '0', '100'), 0
    for i = #names, 1, -1 do
        local key, lease = base .. 'holder:' .. names[i], load_lease(names[i])
        local marked, dropped, duration = unpack(call('HMGET', key, 'marked', 'dropped', 'duration'))
        if not lease then
            call('ZREM', base .. 'leases', names[i])
        elseif not marked and not dropped then
            local deadline = now + min(floor(duration / 2), LONGEST_GRACE)
            call('HSET', key, 'marked', '1')
            call('ZADD', base .. 'leases', deadline, names[i])
            meta.doubted = max(meta.doubted, deadline)
        elseif tasks < 250 then
            tasks = tasks + #lease.map
            reclaim(lease, not dropped and max_crashes)
        end
    end
end

local function expire_records()
    local ids = call('ZRANGEBYSCORE', base .. 'expiry', '-inf', now, 'LIMIT', '0', '1000')
    call_with_all('HDEL', base .. 'records', ids)
    call_with_all('ZREM', base .. 'expiry', ids)
end

local function earliest(key)
    return tonumber(call('ZRANGE', base .. key, '0', '0', 'WITHSCORES')[2]) or NEVER
end

-- Returns 1 if a schedule is due, which only a client can fire.
local function upkeep(max_crashes)
    reclaim_expired(max_crashes)
    promote_delayed()
    expire_records()
    local schedule = earliest('due')
    meta.due = min(earliest('leases'), earliest('delayed'), earliest('expiry'), schedule)
    return schedule <= now and 1 or 0
end
