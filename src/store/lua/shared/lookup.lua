--include clock
--include gathering
--include record
--include task
local has_done

-- The state of the task that has a record under this id; and the task, unless it is done.
local function look_up(id)
    local record = records[id]
    if record == nil then
        -- A done task's record is not read, since its result may be of any size.
        has_done = has_done or call('EXISTS', base .. 'expiry')
        local expiry = has_done == 1 and tonumber(call('ZSCORE', base .. 'expiry', id))
        if expiry then
            return expiry > now and 'done' or 'expired'
        end
        record = call('HGET', base .. 'records', id)
    end
    if not record then
        return nil
    end
    local state, element = split_record(record)
    if state == 'done' then
        return 'expired'
    end
    return state, decode(element)
end
