-- Adds a schedule's task and sets its next time, unless another consumer has done so.
-- ARGV: its name, the time that fell due and the next; then its message, as admit_all() reads it.
-- Returns 1 if it fired.
--include meta
if tonumber(call('ZSCORE', base .. 'due', ARGV[1])) ~= tonumber(ARGV[2]) then
    return 0
end
--include drain
--include admission
admit_all(4, NEVER, true)
call('ZADD', base .. 'due', ARGV[3], ARGV[1])
expect(tonumber(ARGV[3]))
commit()
return 1
