<?php

/** Starts a Redis whose clock set_clock() moves. libfaketime cannot do it: it clashes with Redis's allocator. */
function redis_with_clock(): RedisServer
{
    [$library, $clock, $wrapper] = array_map('scratch', ['clock.so', 'clock', 'redis-with-clock']);
    (new Process(['cc', '-shared', '-fPIC', '-o', $library, __DIR__ . '/clock.c'], ['LD_PRELOAD' => '']))->finish();
    file_put_contents($clock, pack('q', 0));

    $binary = getenv('RQ_TEST_REDIS_SERVER') ?: 'redis-server';
    file_put_contents($wrapper, "#!/bin/sh\nRQ_TEST_CLOCK='$clock' LD_PRELOAD='$library' exec '$binary' \"\$@\"\n");
    chmod($wrapper, 0755);
    putenv("RQ_TEST_REDIS_SERVER=$wrapper");
    $server = new RedisServer();
    putenv("RQ_TEST_REDIS_SERVER=$binary");
    return $server;
}

/** The server's clock runs on from this Unix time, or from a date that strtotime() reads. */
function set_clock(int|string $time): void
{
    $offset = (is_int($time) ? $time : strtotime($time)) - microtime(true);
    fwrite(fopen(scratch('clock'), 'r+'), pack('q', (int) ceil($offset * 1e6) + 1));
}
