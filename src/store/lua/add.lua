-- Adds tasks with any options.
-- ARGV: the most tasks that may wait, or 0; then the messages, as admit_all() reads them.
-- Returns how many were stored, and how many were dealt with before the queue was full; nil if there is no queue.
--include admission
--include backlog
if meta.format == 0 then
    return false
end

-- At maxmemory a script's first write decides for all the others, and this one is refused.
call('HSET', KEYS[1], 'format', '1')

local room = NEVER
if ARGV[1] ~= '0' then
    local ready, delayed = count_backlog()
    room = ARGV[1] - ready - delayed - meta.blocked
end
local counts = admit_all(2, room)
commit()
return counts
