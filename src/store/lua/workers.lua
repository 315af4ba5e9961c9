-- Returns the queue's live consumers.
--include meta
--include clock
return call('ZRANGEBYSCORE', base .. 'workers', now + 1, '+inf')
