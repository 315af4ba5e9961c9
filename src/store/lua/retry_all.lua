-- Makes some of the dead tasks ready, oldest first.
-- ARGV: 0, or what the last step returned.
-- Returns how many; then how many are still to do of those that were dead at the first step.
--include meta
--include drain
--include lookup
--include revival
local left = ARGV[1] == '0' and call('ZCARD', base .. 'dead') or tonumber(ARGV[1])
local ids = left > 0 and call('ZRANGE', base .. 'dead', '0', min(left, 200) - 1) or {}
for _, id in ipairs(ids) do
    local state, task = look_up(id)
    if state == 'dead' then
        revive(id, task)
    end
end
commit()
call_with_all('ZREM', base .. 'dead', ids)
return { #ids, #ids > 0 and left - #ids or 0 }
