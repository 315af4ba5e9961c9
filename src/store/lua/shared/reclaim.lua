-- Takes open tasks out of a lease.
--include lease
--include place
--include revision

-- Calls `action` with each open task from `first` to `last`, and counts them no longer as leased.
local function take_back(lease, first, last, action)
    if string.find(sub(lease.map, first, last), '[px]') then
        for i, element in ipairs(call('LRANGE', base .. 'lease:' .. lease.name, first - 1, last - 1)) do
            if sub(lease.map, first + i - 1, first + i - 1) ~= '.' then
                meta.leased = meta.leased - 1
                action(decode(element))
            end
        end
    end
end

local function bury(lease, task)
    local id = task.id or uid_of(task)
    records[id] = status('dead', lease.since, now, nil, lease.holder) .. task.element
    call('ZADD', base .. 'dead', now, id)
    advance_group(task)
end

-- Takes a lease from its holder. With `max_crashes`, the holder is presumed to have died of one of its tasks.
local function reclaim(lease, max_crashes)
    take_back(lease, 1, #lease.map, function(task)
        if max_crashes and #lease.map == 1 then
            local crashes = count(task, CRASHES)
            set_error(task, 'Crash ' .. crashes .. ': the worker ' .. lease.holder .. ' died or fell silent with it')
            if crashes >= max_crashes then
                return bury(lease, task)
            end
        end
        if max_crashes then
            set_alone(task)
        end
        place(task, true)
    end)
    close_lease(lease)
    call('LPUSH', base .. 'lost', lease.name .. (string.gsub(lease.map, '%.*()[px]+()%.*', ' %1-%2')))
    call('LTRIM', base .. 'lost', '0', '199')
end
