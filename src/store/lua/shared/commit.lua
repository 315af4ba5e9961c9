--include meta
local wake = false

local function call_with_all(command, key, values)
    for first = 1, #values, 1000 do
        call(command, key, unpack(values, first, min(first + 999, #values)))
    end
end

-- Writes the tasks that gathering.lua holds, in a script that has it. Redis does not roll back, so this comes before
-- they are taken from where they were.
local function commit_tasks() end

-- The last write of every script that changes a queue.
local function commit()
    commit_tasks()
    local changed = {}
    for i = 1, #FIELDS do
        if meta[FIELDS[i]] ~= stored_meta[i] then
            changed[#changed + 1] = FIELDS[i]
            changed[#changed + 1] = string.format('%d', meta[FIELDS[i]])
        end
    end
    call_with_all('HSET', KEYS[1], changed)
    if wake then
        call('ZADD', base .. 'wake', '0', '1')
    end
end
