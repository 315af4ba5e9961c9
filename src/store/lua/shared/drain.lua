-- At maxmemory a script's first write decides for all the others. This one frees memory, or would if the key existed,
-- so a script that drains or renews goes through.
redis.call('DEL', KEYS[2])
