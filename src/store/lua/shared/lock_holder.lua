-- KEYS[3] is a lock: a hash with the field "@<owner>" for each holder, and
--   held   how many holders there are
--   due    a time before which none of them runs out
local lock = KEYS[3]

-- Every lock and line, by when it counts as abandoned. They have no TTL, since Redis may evict a key that has one.
local expiry = KEYS[1] .. ':expiry'

-- The grace is 0 for a lock that is not renewed, and negative once it has been given.
local function read_holder(record)
    local deadline, grace, token = string.match(record, '(%S+) (%S+) (%S+)')
    return tonumber(deadline), tonumber(grace), token
end
