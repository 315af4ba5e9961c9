-- Reads some of the tasks in one state, as records. A state's tasks lie in a row of sources, which it walks.
-- ARGV: the state; "1" if removed tasks must not count as skipped; the source and the position in it to go on from;
--   how many tasks to skip, and the most to read.
-- Returns the time; the source (-1 at the end), position and skip to go on with; then the records.
--include meta
--include clock
--include record
--include task
local MOST_WORK = 1000
local state, exact = ARGV[1], ARGV[2] == '1'
local index, position, skip, most = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
local has_tombstones = call('EXISTS', base .. 'removed') == 1

local function record_of(element, line)
    local task = parse(element)
    if task and has_tombstones and call('HGET', base .. 'removed', uid_of(task)) then
        return nil
    end
    return task and task.id and call('HGET', base .. 'records', task.id) or (line or status(state)) .. element
end

local function stored_record(id)
    return call('HGET', base .. 'records', id)
end

-- A source's entries run from `first` for `length`. In a `sparse` one, `describe` finds no task for some of them.

local function list_source(key)
    local sparse = exact and has_tombstones
    return { read = 'LRANGE', key = key, first = 0, length = call('LLEN', key), sparse = sparse, describe = record_of }
end

local function scored_source(name, from, to, describe)
    local key = base .. name
    local first = from == '-inf' and 0 or call('ZCOUNT', key, '-inf', from - 1)
    return { read = 'ZRANGE', key = key, first = first, length = call('ZCOUNT', key, from, to), describe = describe }
end

local function lease_source(name)
    local map, since, holder = unpack(call('HMGET', base .. 'holder:' .. name, 'map', 'since', 'holder'))
    local source = list_source(base .. 'lease:' .. name)
    source.sparse = string.find(map or '', '.', 1, true)
    source.describe = function(element, _, at)
        return sub(map or '', at, at) ~= '.' and record_of(element, status(state, since, nil, nil, holder))
    end
    return source
end

local function source_at(i)
    if state == 'ready' then
        local priority = call('ZREVRANGE', base .. 'levels', i, i)[1]
        return priority and list_source(base .. 'ready:' .. priority)
            or i == call('ZCARD', base .. 'levels') and scored_source('delayed', '-inf', now, record_of)
    elseif state == 'blocked' then
        local group = call('ZREVRANGE', base .. 'groups', i, i, 'WITHSCORES')
        return tonumber(group[2]) == 1 and list_source(base .. 'group:' .. group[1])
    elseif state == 'running' then
        local name = call('ZRANGE', base .. 'leases', i, i)[1]
        return name and lease_source(name)
    elseif state == 'delayed' then
        return i == 0 and scored_source('delayed', now + 1, '+inf', record_of)
    end
    return i == 0 and scored_source(state == 'dead' and 'dead' or 'expiry', state == 'dead' and '-inf' or now + 1,
        '+inf', stored_record)
end

local found, work = {}, 0
while index >= 0 and #found < most and work < MOST_WORK do
    local source = source_at(index)
    if source then
        local jump = source.sparse and 0 or min(skip, max(source.length - position, 0))
        position, skip = position + jump, skip - jump
        local size = min(source.length - position, most - #found + skip, 50)
        local first = source.first + position
        for _, entry in ipairs(size > 0 and call(source.read, source.key, first, first + size - 1) or {}) do
            position = position + 1
            local record = source.describe(entry, nil, position)
            work = work + 1 + (record and #record / 1000 or 0)
            if record and skip > 0 then
                skip = skip - 1
            elseif record then
                found[#found + 1] = record
            end
            if work >= MOST_WORK then
                break
            end
        end
        if position >= source.length then
            index, position, work = index + 1, 0, work + 2
        end
    else
        index = -1
    end
end
return { now, index, position, skip, found }
