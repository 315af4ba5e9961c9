-- Reads schedules, the next to fire first.
-- ARGV: "due" or "all", and the most to read.
-- Returns the time; then the name, next time and definition of each.
--include meta
--include clock
local reply = { now }
local latest = ARGV[1] == 'due' and now or '+inf'
local due = call('ZRANGEBYSCORE', base .. 'due', '-inf', latest, 'WITHSCORES', 'LIMIT', '0', ARGV[2])
for i = 1, #due, 2 do
    reply[#reply + 1] = { due[i], tonumber(due[i + 1]), call('HGET', base .. 'schedules', due[i]) or '' }
end
return reply
