-- Writes gathered while a script works and made at once, since a command costs far more than one more argument.
--include commit
local fronts, backs, delays, expiries, records = {}, {}, {}, {}, {}

local function commit_ready(command, by_priority)
    for priority, elements in pairs(by_priority) do
        if command == 'LPUSH' then
            for i = 1, #elements / 2 do
                elements[i], elements[#elements + 1 - i] = elements[#elements + 1 - i], elements[i]
            end
        end
        call_with_all(command, base .. 'ready:' .. priority, elements)
        wake = call('ZADD', base .. 'levels', priority, priority) == 1 or wake
    end
end

local function commit_records()
    local changed, gone = {}, {}
    for id, record in pairs(records) do
        if record then
            changed[#changed + 1] = id
            changed[#changed + 1] = record
        else
            gone[#gone + 1] = id
        end
    end
    call_with_all('HSET', base .. 'records', changed)
    call_with_all('HDEL', base .. 'records', gone)
end

function commit_tasks()
    if next(fronts) or next(backs) or next(records) or delays[1] then
        commit_ready('LPUSH', fronts)
        commit_ready('RPUSH', backs)
        call_with_all('ZADD', base .. 'delayed', delays)
        call_with_all('ZADD', base .. 'expiry', expiries)
        commit_records()
        fronts, backs, delays, expiries, records = {}, {}, {}, {}, {}
    end
end

-- Makes sure that upkeep runs by this time, and that a waiting consumer knows it.
local function expect(time)
    if time < meta.due then
        meta.due, wake = time, true
    end
end
