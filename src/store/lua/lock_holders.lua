-- Reply the owners whose hold on a lock has not run out

--include clock
--include lock_holder

local fields, owners = redis.call('HGETALL', lock), {}
for index = 1, #fields, 2 do
    if string.sub(fields[index], 1, 1) == '@' and read_holder(fields[index + 1]) > now then
        owners[#owners + 1] = string.sub(fields[index], 2)
    end
end
return owners
