<?php

declare(strict_types=1);

/** Requires $action to raise one warning, with $fragment in it, and returns what it returned. */
function warns(string $fragment, callable $action): mixed
{
    $warnings = [];
    set_error_handler(function (int $level, string $message) use (&$warnings) {
        $warnings[] = $message;
    });
    try {
        $result = $action();
    } finally {
        restore_error_handler();
    }
    same(1, count($warnings), 'warnings');
    contains($fragment, $warnings[0]);
    return $result;
}

function phpredis(RedisServer $server): Redis
{
    $redis = new Redis();
    $redis->connect('127.0.0.1', $server->port);
    return $redis;
}

/** Has the server close every connection, and returns once it has. */
function hang_up(RedisServer $server): void
{
    $server->call('CLIENT', 'KILL', 'TYPE', 'normal');
}

function await_subscribers(RedisServer $server, string $channel, int $count = 1): void
{
    wait_until(fn () => $server->call('PUBSUB', 'NUMSUB', $channel)[1] === $count, "$count subscribers");
}
