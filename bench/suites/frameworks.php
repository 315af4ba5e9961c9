<?php

declare(strict_types=1);

use Illuminate\Contracts\Queue\Queue;
use Illuminate\Support\Facades\Artisan;
use Rq\Bench\Queues\Export;
use Rq\Bench\Queues\Laravel;
use Rq\Bench\Queues\Symfony;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Toolkit\Symfony\TransportFactory;

$method = <<<'TEXT'
    The bridges beside each framework's own Redis driver on phpredis. `queue:work` runs an empty job with `--quiet`.
    Before each job it asks the cache whether to restart or pause, so it is shown with the array cache and with the
    Redis one.

    **No store** is a driver that keeps jobs in a PHP array. Its time is all Laravel's own, so no driver can pass it,
    and rq's ratio to it is the share of rq's time that the framework takes.
    TEXT;

/** Times $job(queue, jobs) on each driver. It adds the jobs or, if the queue is $filled with them, handles them. */
$onEachDriver = function (int $count, Closure $job, string $cache = 'array', bool $filled = false): array {
    $on = fn (Laravel $laravel): Closure => function (Trial $trial) use ($laravel, $count, $job, $filled): float {
        $queue = $laravel->open($trial->port);
        $jobs = Export::all(new Workload($trial->size($count)));
        if ($filled) {
            $queue->bulk($jobs);
        }
        $rate = $trial->rate(count($jobs), fn () => $job($queue, $jobs));
        $expected = $filled ? [0, count($jobs)] : [count($jobs), 0];
        $trial->expect($expected, [$queue->size(), Export::$handled], 'jobs waiting and jobs handled');

        return $rate;
    };

    return [
        'rq' => $on(new Laravel('rq', $cache)),
        'its Redis driver' => $on(new Laravel('redis', $cache)),
        'no store' => $on(new Laravel('free', $cache)),
    ];
};

$work = fn () => Artisan::call('queue:work', ['--stop-when-empty' => true, '--sleep' => 0, '--quiet' => true]);
$push = fn (Queue $queue, array $jobs) => array_map($queue->push(...), $jobs);
$bulk = fn (Queue $queue, array $jobs) => array_map($queue->bulk(...), array_chunk($jobs, 1000));
$twice = ['its Redis driver' => 2];

return new Suite('Laravel and Symfony', $method, position: 20, rows: [
    new Row('laravel-pop', 'Laravel, pop and delete', 'jobs/s', [
        'rq' => (new Laravel('rq'))->draining(4_000),
        'its Redis driver' => (new Laravel())->draining(1_500),
    ], ['its Redis driver' => 3], chart: true),
    new Row('laravel-work', 'Laravel, `queue:work`', 'jobs/s', $onEachDriver(2_000, $work, filled: true), $twice),
    new Row('laravel-work-cache', 'The same, with a Redis cache', 'jobs/s', $onEachDriver(1_200, $work, 'redis', true)),
    new Row('laravel-push', 'Laravel, `push()`', 'jobs/s', $onEachDriver(3_000, $push), ['its Redis driver' => 1]),
    new Row('laravel-bulk', 'Laravel, `bulk()` of 1,000', 'jobs/s', $onEachDriver(20_000, $bulk), $twice),
    new Row('symfony-get', 'Symfony, get and ack', 'messages/s', [
        'rq' => (new Symfony(new TransportFactory(), 'rq+redis', []))->draining(3_000),
        'its Redis transport' => (new Symfony())->draining(1_500),
    ], ['its Redis transport' => 2], chart: true),
]);
