-- A task as it is stored: see docs/format.md, and src/store/task.c for the other side.
--include layout
local TAGS = { i = 'id', g = 'group', d = 'debounce', k = 'keep', e = 'error' }

local function bytes_of(number, width)
    if width == 1 then
        return char(number % 256)
    end
    return bytes_of(floor(number / 256), width - 1) .. char(number % 256)
end

local function number_at(text, at, width)
    local a, b, c = byte(text, at, at + 2)
    local high = (a * 256 + b) * 256 + c
    return width == 3 and high or high * 2 ^ 24 + number_at(text, at + 3, 3)
end

-- What an element begins with. The adder sends the rest.
local function stamp(added, due)
    return '\1' .. bytes_of(added, 6) .. bytes_of(due, 6)
end

local function parse(element)
    if #element <= HEADER or byte(element) ~= 1 then
        return nil
    end
    local flags, priority = byte(element, FLAGS_AT, FLAGS_AT + 1)
    local a, b, c, d, e, f = byte(element, 42, HEADER)
    local task = {
        element = element,
        priority = priority - 128,
        due = number_at(element, 8, 6),
        size = ((a * 256 + b) * 256 + c) * 256 + d,
        head = HEADER + e * 256 + f,
        alone = flags % 2 == 1,
        apart = flags % 4 >= APART,
    }
    if #element ~= task.head + (task.apart and 0 or task.size) + 1 then
        return nil
    end
    local at = HEADER + 1
    while at + 2 <= task.head do
        local high, low = byte(element, at + 1, at + 2)
        local last = at + 2 + high * 256 + low
        task[TAGS[sub(element, at, at)] or 'other'] = sub(element, at + 3, last)
        at = last + 1
    end
    task.keep = tonumber(task.keep)
    return task
end

-- Never fails: bytes that are no task become the body of one that no consumer can read, and so end among the dead.
local function decode(element)
    local task = parse(element)
    if task then
        return task
    end
    local uid = string.format('damaged%09d', redis.call('HINCRBY', KEYS[1], 'damaged', 1))
    local counts = string.rep('\0', 9)
    return parse(stamp(0, 0) .. uid .. '\0\128?' .. counts .. bytes_of(#element, 4) .. '\0\0' .. element .. '\0')
end

local function uid_of(task)
    return sub(task.element, 14, 29)
end
