--include clock
--include gathering
--include record
--include task

-- The state of the task that has a record under this id; the task, unless it is done; and the record.
local function look_up(id)
    local record = records[id]
    if record == nil then
        record = call('HGET', base .. 'records', id)
    end
    if not record then
        return nil
    end
    local state, element = split_record(record)
    if state ~= 'done' then
        return state, decode(element), record
    end
    return (tonumber(call('ZSCORE', base .. 'expiry', id)) or 0) > now and 'done' or 'expired', nil, record
end
