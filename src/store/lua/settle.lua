-- Settles tasks of a lease.
-- ARGV: what settle() reads.
-- Returns 0 if the lease was lost, and then changes nothing.
--include meta
--include drain
--include settlement
local held = settle(1)
commit()
return held
