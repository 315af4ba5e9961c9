-- What a script may use: stock Lua 5.1, and what the store hands it.
std = "lua51"
read_globals = { "redis", "KEYS", "ARGV" }
not_globals = { "io", "os", "require", "dofile", "loadfile", "print" }

-- A script need not use all that a shared piece defines.
ignore = { "211" }
