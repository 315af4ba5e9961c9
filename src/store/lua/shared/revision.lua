-- Changes to a task's element.
--include task
local FAILURES, CRASHES, RELEASES = 33, 36, 39

local function overwrite(task, at, bytes)
    task.element = sub(task.element, 1, at - 1) .. bytes .. sub(task.element, at + #bytes)
end

local function set_due(task, due)
    task.due = due
    overwrite(task, 8, bytes_of(due, 6))
end

-- Adds one to one of the three counts, and returns it.
local function count(task, at)
    local number = math.min(number_at(task.element, at, 3) + 1, 2 ^ 24 - 1)
    overwrite(task, at, bytes_of(number, 3))
    return number
end

local function set_alone(task)
    if not task.alone then
        task.alone = true
        overwrite(task, FLAGS_AT, char(byte(task.element, FLAGS_AT) + 1))
    end
end

-- The error is always the last field of the tail.
local function set_error(task, text)
    local kept = task.head - (task.error and 3 + #task.error or 0)
    local field = text and 'e' .. bytes_of(#text, 2) .. text or ''
    task.element = sub(task.element, 1, kept) .. field .. sub(task.element, task.head + 1)
    task.head, task.error = kept + #field, text
    overwrite(task, HEADER - 1, bytes_of(task.head - HEADER, 2))
end
