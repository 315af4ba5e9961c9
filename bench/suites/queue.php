<?php

declare(strict_types=1);

use Rq\Bench\Queues\BullMq;
use Rq\Bench\Queues\Laravel;
use Rq\Bench\Queues\Loop;
use Rq\Bench\Queues\Rq;
use Rq\Bench\Queues\Symfony;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Queue;

$method = <<<'TEXT'
    One worker drains waiting tasks, each an array of five fields, with a handler that reads the body. The rows after
    the first four are those where the queue is a smaller part of the cost.

    - **The loop** is phpredis with RPOPLPUSH, `json_decode()` and LREM. It keeps no lease and recovers nothing.
    - **Laravel** and **Symfony** are their Redis drivers on phpredis, called directly. Their workers would add to the
      time. Symfony's is the one that Debian packages, 5.4 on Debian 12, under the Messenger version stated.
    - **BullMQ** removes completed jobs, and runs after a pass that warms its JIT compiler. The first row takes the
      best of concurrencies 64, 256 and 1,024; the others use 256.
    - The network delay comes from a relay on the server's core. A failed task is retried at once, and then succeeds.
    TEXT;

$oneByOne = new Rq(loop: function (Queue $queue, Workload $work): void {
    while ($task = $queue->getTask()) {
        $work->handle($task->getBody());
        $task->confirm();
    }
});
$listByList = new Rq(loop: function (Queue $queue, Workload $work): void {
    while (count($list = $queue->getTaskList(100)) > 0) {
        while ($task = $list->getTask()) {
            $work->handle($task->getBody());
            $task->confirm();
        }
    }
});
[$rq, $loop] = [new Rq(), new Loop()];

/** A row that rq must not lose, to the fastest peer in PHP or the fastest outside it. */
$harder = fn (string $name, string $title, array $counts, array $shape = [], bool $distant = false): Row => new Row(
    $name,
    $title,
    'tasks/s',
    [
        'rq' => $rq->draining($counts[0], $shape, distant: $distant),
        'the loop' => $loop->draining($counts[1], $shape, distant: $distant),
        'BullMQ' => BullMq::draining($counts[2], $shape, $distant),
    ],
    ['the loop' => 1, 'BullMQ' => 1],
    chart: true,
);

return new Suite('Working through a queue', $method, position: 10, rows: [
    new Row('worker', 'One Worker, default settings', 'tasks/s', [
        'rq' => $rq->draining(500_000),
        'the loop' => $loop->draining(4_000),
        'BullMQ' => BullMq::draining(5_000, concurrencies: [64, 256, 1024]),
        'Laravel' => (new Laravel())->draining(1_500),
        'Symfony' => (new Symfony())->draining(1_500),
    ], ['the loop' => 40, 'BullMQ' => 20], chart: true),
    new Row('get-task', '`getTask()`, confirming each', 'tasks/s', [
        'rq' => $oneByOne->draining(6_000),
        'the loop' => $loop->draining(3_000),
    ], ['the loop' => 1.8]),
    new Row('get-list', '`getTaskList(100)`, confirming each', 'tasks/s', [
        'rq' => $listByList->draining(6_000),
        'the loop' => $loop->draining(3_000),
    ], ['the loop' => 1.8]),
    new Row('prefetch-1', 'Worker with `prefetch: 1`', 'tasks/s', [
        'rq' => (new Rq(prefetch: 1))->draining(5_000),
        'the loop' => $loop->draining(3_000),
    ], ['the loop' => 1.3]),
    $harder('cpu-bound', 'A handler that computes for 1 ms', [400, 400, 400], ['spinNs' => 1_000_000]),
    $harder('distant', '1 ms of network delay', [100_000, 150, 3_000], distant: true),
    new Row('distant-get-task', 'The same delay, with `getTask()`', 'tasks/s', [
        'rq' => $oneByOne->draining(300, distant: true),
        'the loop' => $loop->draining(150, distant: true),
    ], ['the loop' => 1.8]),
    $harder('2kb', 'Bodies of 2 KB', [50_000, 3_000, 3_000], ['padding' => 2_000]),
    $harder('100kb', 'Bodies of 100 KB', [2_000, 600, 400], ['padding' => 100_000]),
    $harder('failing', 'One task in ten fails', [50_000, 3_000, 3_000], ['failEvery' => 10]),
    new Row('8-workers', 'Eight workers', 'tasks/s', [
        'rq' => $rq->draining(400_000, workers: 8),
        'the loop' => $loop->draining(20_000, workers: 8),
    ], ['the loop' => 1], chart: true),
]);
