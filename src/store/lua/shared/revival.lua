--include place
--include revision

-- Gives a dead task a fresh start, at the back.
local function revive(id, task)
    overwrite(task, FAILURES, string.rep('\0', 9))
    set_error(task, nil)
    set_due(task, now)
    records[id] = false
    enqueue(task)
end
