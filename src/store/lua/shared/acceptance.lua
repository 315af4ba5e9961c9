--include place

-- Whether a task that is not plain joins the lease; nil if it is dropped instead.
local function accept(lease, element)
    local task = parse(element)
    if not task then
        return true
    elseif drop_if_removed(task) then
        lease.tombstones, lease.unblocked = lease.tombstones + 1, lease.unblocked or next(backs) ~= nil
        return nil
    elseif task.alone and lease.size > 0 then
        return false
    end
    if task.id then
        lease.running = lease.running or status('running', now, nil, nil, lease.holder)
        records[task.id] = lease.running .. task.element
    end
    if task.id or task.group or task.apart then
        lease.extras[#lease.extras + 1] = lease.size + 1
    end
    lease.bytes = lease.bytes + (task.alone and NEVER or task.apart and task.size or 0)
    return true
end
