-- Positions in a task's element count from 1.
local byte, char, sub, floor = string.byte, string.char, string.sub, math.floor
local HEADER, FLAGS_AT, APART = 47, 30, 2
