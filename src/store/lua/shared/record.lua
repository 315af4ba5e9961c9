-- A record is a line of status and then the task's element. A done task has its result in place of its body.
local function status(state, started, finished, progress, holder)
    return table.concat({ state, started or '0', finished or '0', progress or '0', holder or '' }, ' ') .. '\n'
end

local function split_record(record)
    local state, rest = string.match(record, '^(%a+) [^\n]*\n()')
    return state, string.sub(record, rest)
end
