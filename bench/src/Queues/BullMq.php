<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use Closure;
use Rq\Bench\Trial;

/** BullMQ, which bullmq.js runs in Node.js. */
final class BullMq
{
    /**
     * Like Contender::draining(), at the best of several concurrencies.
     *
     * @param array{padding?: int, spinNs?: int, failEvery?: int} $shape
     * @param list<int> $concurrencies
     * @return Closure(Trial): float
     */
    public static function draining(
        int $count,
        array $shape = [],
        bool $distant = false,
        array $concurrencies = [256],
    ): Closure {
        return function (Trial $trial) use ($count, $shape, $distant, $concurrencies): float {
            $work = new Workload($trial->size($count), ...$shape);
            $link = $distant ? new SlowLink($trial->port) : null;
            $settings = json_encode([
                'port' => $link->port ?? $trial->port,
                'body' => $work->bodies()->current(),
                'concurrencies' => $concurrencies,
                ...get_object_vars($work),
            ]);
            file_put_contents($file = "$trial->directory/settings.json", $settings);

            return (float) $trial->execute(['node', __DIR__ . '/bullmq.js', $file]);
        };
    }
}
