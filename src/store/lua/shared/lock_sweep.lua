--include clock
--include lock_line

-- Removes some abandoned locks and lines, of any name. It only frees memory, so it also works at maxmemory.
local function sweep()
    local abandoned = redis.call('ZRANGEBYSCORE', expiry, '-inf', now, 'LIMIT', '0', '100')
    for _, key in ipairs(abandoned) do
        if string.sub(key, -5) == ':line' then
            local its_lock = string.sub(key, 1, -6)
            for _, waiter in ipairs(redis.call('ZRANGE', key, '0', '-1')) do
                redis.call('DEL', marker_of(waiter, its_lock))
            end
            redis.call('UNLINK', its_lock .. ':seen')
        end
    end
    if abandoned[1] then
        redis.call('UNLINK', unpack(abandoned))
        redis.call('ZREM', expiry, unpack(abandoned))
    end
end
