<?php

/** A Pool of two on a queue of four. Each child is inside a task, which ends when it reads a byte of input. */
function busy_pool(float $grace = PATIENCE): array
{
    $queue = new Rq\Queue($url = store(), 'jobs');
    $queue->addMessages(range(1, 4));

    $pool = spawn(function () use ($url, $grace) {
        stream_set_read_buffer(STDIN, 0);
        (new Rq\Pool(function () use ($url) {
            (new Rq\Worker(prefetch: 1))->handle(new Rq\Queue($url, 'jobs'), function () {
                echo 'holding ' . getmypid() . "\n";
                fread(STDIN, 1);
            })->run();
        }, 2, $grace, onEvent: fn ($event, $pid, $message) => print("$event: $message\n")))->run();
        echo "returned\n";
    });
    wait_until(fn () => substr_count($pool->output(), 'holding') === 2, 'both children to take a task');

    return [$pool, $queue];
}

/** Waits until each child has acted on the signals sent to it so far, and returns their ids. */
function await_signals(Process $pool): array
{
    preg_match_all('/holding (\d+)/', $pool->output(), $match);
    $sleeps = fn ($stat) => str_contains(file_get_contents($stat), ') S ');
    foreach ($match[1] as $pid) {
        wait_until(fn () => preg_match('/^ShdPnd:\s+0+$/m', file_get_contents("/proc/$pid/status")), 'the signal');
        wait_until(fn () => !in_array(false, array_map($sleeps, glob("/proc/$pid/task/*/stat"))), 'its effect');
    }
    return $match[1];
}
