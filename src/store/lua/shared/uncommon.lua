-- All that leasing and confirming plain tasks does without. Lua makes every function anew in each run of a script, which
-- for these took 12 of an exchange's 35 microseconds, so they are made only when one is needed.
--include clock
--include layout
--include lease
local functions

local function uncommon()
    if not functions then
        --include acceptance
        --include allowance
        --include backlog
        --include presence
        --include upkeep
        --include verbs
        functions = {
            accept = accept, allowance = allowance, count_backlog = count_backlog, oldest_due = oldest_due,
            settled_before = settled_before, show_presence = show_presence, upkeep = upkeep, verbs = verbs,
        }
    end
    return functions
end
