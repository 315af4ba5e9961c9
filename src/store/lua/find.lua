-- Reads a record.
-- ARGV: its id.
-- Returns the time; then the record, if there is one.
--include meta
--include clock
local record = call('HGET', base .. 'records', ARGV[1])
local expiry = tonumber(call('ZSCORE', base .. 'expiry', ARGV[1])) or NEVER
return { now, expiry > now and record or nil }
