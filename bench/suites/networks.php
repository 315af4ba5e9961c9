<?php

declare(strict_types=1);

use Rq\Bench\Networks\Failover;
use Rq\Bench\Networks\Stores;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require_once __DIR__ . '/../../tests/networks/servers.inc';

$method = <<<'TEXT'
    One Worker with default settings drains waiting tasks, each an array of five fields. All servers share one core.
    Under Sentinel that includes two replicas, so the row compares with the same primary reached without the sentinels.

    A failover is timed from when the servers name a new primary until a task added since the old one froze is handled.
    A frozen primary is the harder case, since it closes no connection.

    The last two rows are a **projection**: tasks added, leased and confirmed, divided by the CPU time that Redis took
    for them. That is what one node carries once it has a core to itself and enough clients. A Cluster carries it once
    for each primary, if the load is spread over several times as many queues as there are primaries.
    TEXT;

$drain = function (Trial $trial, Queue $queue, Workload $work, ?int $prefetch = null): float {
    $worker = (new Worker(untilEmpty: true, prefetch: $prefetch))
        ->handle($queue, fn (Task $task) => $work->handle($task->getBody()));
    $rate = $trial->rate($work->count, $worker->run(...));
    $trial->expect(true, $work->isDoneOnce(), 'each task done once');

    return $rate;
};

$draining = fn (?Closure $store = null): Closure => function (Trial $trial) use ($store, $drain): float {
    $queue = new Queue($store ? $store() : $trial->url, 'exports');
    $work = new Workload($trial->size(300_000));
    $queue->addMessages($work->bodies());

    return $drain($trial, $queue, $work);
};

$perCpuSecond = fn (int $count, bool $singly): Closure => function (Trial $trial) use ($count, $singly, $drain): float {
    $redis = $trial->redis();
    $cpu = fn (): float => ($info = $redis->info('cpu'))['used_cpu_sys'] + $info['used_cpu_user'];
    $queue = new Queue($trial->url, 'exports');
    $work = new Workload($trial->size($count));

    $before = $cpu();
    $singly ? array_map($queue->addMessage(...), [...$work->bodies()]) : $queue->addMessages($work->bodies());
    $drain($trial, $queue, $work, $singly ? 1 : null);

    return fdiv($work->count, $cpu() - $before);
};

return new Suite('TLS, Sentinel and Cluster', $method, position: 95, rows: [
    new Row('tls', 'One Worker over TLS', 'tasks/s', [
        'rq' => $draining(Stores::tls(...)),
        'plain' => $draining(),
    ], ['plain' => 0.8], rounds: 5),
    new Row('sentinel', 'One Worker through Sentinel', 'tasks/s', [
        'rq' => $draining(fn (): string => Stores::sentinel()[0]),
        'the primary itself' => $draining(fn (): string => Stores::sentinel()[1]),
    ], ['the primary itself' => 0.8]),
    new Row('cluster', 'One Worker on Cluster', 'tasks/s', [
        'rq' => $draining(Stores::cluster(...)),
        'plain' => $draining(),
    ], ['plain' => 0.8], rounds: 5),
    new Row('sentinel-failover', 'Work resumes after a Sentinel failover', 'ms', [
        'rq' => fn (): float => Failover::underSentinel(),
    ], limit: 1000, rounds: 5),
    new Row('cluster-failover', 'Work resumes after a Cluster failover', 'ms', [
        'rq' => fn (): float => Failover::inCluster(),
    ], limit: 1000, rounds: 5),
    new Row('node-batched', 'One node carries, with `addMessages()` and default Workers', 'tasks/s', [
        'rq' => $perCpuSecond(300_000, false),
    ]),
    new Row('node-singly', 'One node carries, with `addMessage()` and `prefetch: 1`', 'tasks/s', [
        'rq' => $perCpuSecond(5_000, true),
    ]),
]);
