-- Grants a lock if a permit is free and nobody who came earlier waits for it. Otherwise it keeps the caller's place.
--
-- ARGV  owner, ttl in ms, grace in ms, permits (0 only leaves the line),
--       ticket: -1 not to wait, 0 to begin waiting, or what the last call answered
-- Reply the token; or 0, the ticket, the ms within which to ask again, and the ms of grace that this call gave a holder

--include lock_hold
--include lock_line
--include lock_sweep

-- How long a waiter keeps its place without asking again.
local PRESENCE_MS = 1000

local owner, ttl, grace = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local field = '@' .. owner

-- One counter gives the tokens and tickets of every name. It keeps up with the clock, so it still grows if the store
-- loses it or its last writes.
local function next_token()
    local token = redis.call('HINCRBY', KEYS[1], 'token', '1')
    local is_behind = token < now * 1000
    if is_behind then
        local time = redis.call('TIME')
        token = time[1] * 1000000 + time[2]
        redis.call('HSET', KEYS[1], 'token', token)
    end
    return string.format('%.0f', token), is_behind
end

local permits, ticket = tonumber(ARGV[4]), tonumber(ARGV[5])

-- Locks that nobody renews are the ones left to run out, so each of those sweeps; the others only once a millisecond.
if grace == 0 then
    sweep()
end

local is_unused = redis.call('EXISTS', lock, line) == 0

-- At maxmemory, refuse only a new lock that nobody renews: the others are as few as the processes, which may be draining.
if grace > 0 or not is_unused then
    --include drain
end
if is_unused and permits > 0 then
    local token, is_new_millisecond = next_token()
    hold(field, now + ttl, grace, token, 1)
    if is_new_millisecond and grace > 0 then
        sweep()
    end
    return token
end

local seen = lock .. ':seen'
local record, held, due = unpack(redis.call('HMGET', lock, field, 'held', 'due'))
local given = 0
held, due = tonumber(held) or 0, tonumber(due) or math.huge

-- The first to find a renewed holder late gives it a grace, since the store may only just have come back.
local function reclaim()
    local fields = redis.call('HGETALL', lock)
    due = math.huge
    for index = 1, #fields, 2 do
        local name = fields[index]
        if string.sub(name, 1, 1) == '@' then
            local deadline, its_grace, token = read_holder(fields[index + 1])
            if deadline <= now and its_grace > 0 then
                deadline, given = now + its_grace, math.max(given, its_grace)
                redis.call('HSET', lock, name, deadline .. ' ' .. -its_grace .. ' ' .. token)
            end
            if deadline > now then
                due = math.min(due, deadline)
            else
                redis.call('HDEL', lock, name)
                held = held - 1
            end
        end
    end
    if held > 0 then
        redis.call('HSET', lock, 'held', held, 'due', due)
    else
        delete_lock()
    end
end

local function leave(waiter)
    redis.call('ZREM', seen, waiter)
    redis.call('DEL', marker_of(waiter))
    local stood = redis.call('ZREM', line, waiter) == 1
    if stood and redis.call('EXISTS', line) == 0 then
        redis.call('ZREM', expiry, line)
    end
    return stood
end

local function stand_in_line()
    ticket = ticket > 0 and ticket or tonumber((next_token()))
    redis.call('ZADD', line, ticket, owner)
    redis.call('ZADD', seen, now + PRESENCE_MS, owner)
    redis.call('ZADD', expiry, now + PRESENCE_MS, line)
end

if record and permits > 0 then
    local deadline, old_grace, token = read_holder(record)
    if deadline > now or old_grace ~= 0 then
        hold(field, math.max(deadline, now + ttl), math.max(grace, math.abs(old_grace)), token, held, due)
        leave(owner)
        return token
    end
end

if due <= now then
    reclaim()
end

-- A waiter that was only slow comes back with its ticket, and so to its old place.
if ticket >= 0 then
    stand_in_line()
end
for _, waiter in ipairs(redis.call('ZRANGEBYSCORE', seen, '-inf', now, 'LIMIT', '0', '500')) do
    leave(waiter)
end

if held < permits and (redis.call('ZRANK', line, owner) or redis.call('ZCARD', line)) < permits - held then
    local token = next_token()
    hold(field, now + ttl, grace, token, held + 1, due)
    leave(owner)
    if held + 1 < permits then
        wake_first()
    end
    return token
end

if ticket < 0 and given > 0 and permits > 0 then
    stand_in_line()
elseif ticket < 0 and leave(owner) then
    wake_first()
end
return {0, ticket, math.min(due - now, PRESENCE_MS / 4), given}
