<?php

/** Starts a process that waits for the lock, notes its label once it has it, and releases it. Redis only. */
function start_waiter(string $url, string $label, float $wait = PATIENCE): Process
{
    $before = count_waiters();
    $waiter = spawn(function () use ($url, $label, $wait) {
        $lock = new Rq\Lock($url, 'door');
        note($lock->acquire($wait) ? $label : "$label gave up");
    });
    wait_until(fn () => count_waiters() > $before || !$waiter->isRunning(), "$label to wait");
    return $waiter;
}

function count_waiters(): int
{
    $line = redis()->call('KEYS', '*:line');
    return $line ? redis()->call('ZCARD', $line[0]) : 0;
}
