-- Makes a dead or delayed task ready.
-- ARGV: its id.
-- Returns 0 if there is no such task.
--include meta
--include drain
--include lookup
--include revival
local state, task = look_up(ARGV[1])
if state == 'dead' then
    revive(ARGV[1], task)
    commit_tasks()
    call('ZREM', base .. 'dead', ARGV[1])
elseif state == 'delayed' and task.due > now then
    local element = task.element
    set_due(task, now)
    place(task)
    commit_tasks()
    call('ZREM', base .. 'delayed', element)
else
    return 0
end
commit()
return 1
