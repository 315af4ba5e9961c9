<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use DomainException;
use Redis;

/** The reliable queue that people write by hand on phpredis. */
final class Loop extends Contender
{
    public function fill(int $port, Workload $work): void
    {
        $redis = self::connect($port);
        foreach (array_chunk([...$work->bodies()], 500) as $bodies) {
            $redis->lPush('ready', ...array_map(json_encode(...), $bodies));
        }
    }

    public function drain(int $port, Workload $work): void
    {
        $redis = self::connect($port);
        while (is_string($json = $redis->rpoplpush('ready', 'running'))) {
            try {
                $work->handle(json_decode($json, true));
                $redis->lRem('running', $json, 1);
            } catch (DomainException) {
                $redis->pipeline()->lPush('ready', $json)->lRem('running', $json, 1)->exec();
            }
        }
    }

    public function size(int $port): int
    {
        $redis = self::connect($port);

        return $redis->lLen('ready') + $redis->lLen('running');
    }

    private static function connect(int $port): Redis
    {
        $redis = new Redis();
        $redis->connect('127.0.0.1', $port);

        return $redis;
    }
}
