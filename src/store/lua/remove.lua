-- Removes a task that has a record, unless it is running.
-- ARGV: its id.
-- Returns 0 if there is no such task.
--include meta
--include drain
--include withdrawal
local state, task = look_up(ARGV[1])
if not state or state == 'running' or state == 'expired' then
    return 0
end
withdraw(ARGV[1], state, task)
commit()
return 1
