-- Drops the list KEYS[1] and its marker.

return redis.call('UNLINK', KEYS[1], KEYS[3])
