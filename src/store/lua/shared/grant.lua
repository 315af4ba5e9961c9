-- Makes a new lease of the tasks at the front.
--include uncommon

-- Lua copies every element that it touches, so a lease is read in chunks and stops at a budget.
local CHUNK, BYTE_BUDGET, MOST_TOMBSTONES = 250, 2 ^ 21, 1000

-- Leaves in `elements` those that join the lease, and returns how many of them that used up.
local function choose(lease, elements)
    local size, bytes, kept, used = lease.size, lease.bytes, 0, 0
    for i = 1, #elements do
        local element, joins = elements[i], true
        if byte(element, FLAGS_AT) ~= 0 then
            lease.size, lease.bytes = size + kept, bytes
            joins = uncommon().accept(lease, element)
            bytes = joins == false and BYTE_BUDGET or lease.bytes
        end
        if joins then
            kept, bytes = kept + 1, bytes + #element
            elements[kept] = element
        end
        used = joins == false and used or i
        if bytes >= BYTE_BUDGET then
            break
        end
    end
    for i = #elements, kept + 1, -1 do
        elements[i] = nil
    end
    lease.size, lease.bytes = size + kept, bytes
    return used
end

local function is_full(lease)
    return lease.size >= lease.most or lease.bytes >= BYTE_BUDGET or lease.tombstones >= MOST_TOMBSTONES
end

-- Copies from one priority's list into the lease, and returns how many elements to trim from the list.
local function copy_from(ready, lease)
    local used = 0
    repeat
        local wanted = min(lease.most - lease.size, CHUNK)
        local elements = call('LRANGE', ready, used, used + wanted - 1)
        local read = #elements
        used = used + choose(lease, elements)
        call_with_all('RPUSH', base .. 'lease:' .. lease.name, elements)
        lease.chunks[#lease.chunks + 1] = elements
    until read < wanted or is_full(lease)
    return used
end

local function map_of(lease)
    local runs, last = {}, 0
    for i, position in ipairs(lease.extras) do
        runs[i], last = position == last + 1 and '' or string.rep('p', position - last - 1), position
    end
    runs[#runs + 1] = string.rep('p', lease.size - last)
    return table.concat(runs, 'x')
end

local function register(lease)
    local since, deadline = string.format('%d', now), now + lease.duration
    call('HSET', base .. 'holder:' .. lease.name, 'map', map_of(lease), 'since', since, 'holder', lease.holder,
        'mode', lease.mode, 'duration', lease.duration)
    call('ZADD', base .. 'leases', string.format('%d', deadline), lease.name)
    if lease.mode == 'list' then
        call('ZADD', base .. 'lists', since, lease.name)
    end
    if meta.rate > 0 then
        call('RPUSH', base .. 'grants', since .. ' ' .. lease.size)
        meta.granted = meta.granted + lease.size
    end
    meta.leased = meta.leased + lease.size
    meta.due = min(meta.due, deadline)
    commit_tasks()
end

-- Fills `lease`, as exchange.lua sets it up, from `levels`, highest first. Returns whether tasks are left.
local function grant(lease, levels)
    local used, left = {}, #levels
    repeat
        used[#used + 1] = copy_from(base .. 'ready:' .. levels[#used + 1], lease)
    until #used == #levels or is_full(lease)

    if lease.size > 0 then
        register(lease)
    end
    for i = 1, #used do
        call('LTRIM', base .. 'ready:' .. levels[i], used[i], '-1')
        if call('EXISTS', base .. 'ready:' .. levels[i]) == 0 then
            left = left - call('ZREM', base .. 'levels', levels[i])
        end
    end
    return left > 0 or lease.unblocked
end
