<?php

declare(strict_types=1);

use Rq\Bench\Queues\Loop;
use Rq\Bench\Queues\Rq;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;

$method = <<<'TEXT'
    Work of other shapes than the first table's, against the same loop. With many queues, the loop has all the tasks in
    one list. In the mixed row, one task in a thousand computes for 5 ms.
    TEXT;

/** Drains $count tasks, spread over the first $busy of $queues queues. */
$worker = fn (int $count, Closure $body, int $queues = 1, int $busy = 1, ?Closure $work = null): Closure
    => function (Trial $trial) use ($count, $body, $queues, $busy, $work): float {
        $each = max(1, intdiv($trial->size($count), $busy));
        $worker = new Worker(untilEmpty: true);
        for ($i = 0; $i < $queues; $i++) {
            $queue = new Queue($trial->url, "queue-$i");
            $queue->addMessages($i < $busy ? array_map($body, range(1, $each)) : []);
            $queue->resume();
            $worker->handle($queue, $work ? fn (Task $task) => $work($task->getBody()) : fn (Task $task) => null);
        }

        return $trial->rate($each * $busy, fn () => $trial->expect($each * $busy, $worker->run(), 'tasks handled'));
    };

$loop = fn (int $count, Closure $body, ?Closure $work = null): Closure
    => function (Trial $trial) use ($count, $body, $work): float {
        $count = $trial->size($count);
        $redis = $trial->redis();
        foreach (array_chunk(range(1, $count), 100) as $numbers) {
            $redis->lPush('ready', ...array_map(fn (int $i): string => (string) json_encode($body($i)), $numbers));
        }

        return $trial->rate($count, function () use ($trial, $redis, $count, $work): void {
            for ($done = 0; is_string($json = $redis->rpoplpush('ready', 'running')); $done++) {
                $body = json_decode($json, true);
                $work?->__invoke($body);
                $redis->lRem('running', $json, 1);
            }
            $trial->expect($count, $done, 'tasks handled');
        });
    };

$row = fn (string $name, string $title, Closure $rq, Closure $peer): Row
    => new Row($name, $title, 'tasks/s', ['rq' => $rq, 'the loop' => $peer], ['the loop' => 2]);

$tiny = fn (int $i): string => sprintf('%010d', $i);
$nested = fn (int $i): array => ['order' => $i, 'lines' => array_map(
    fn (int $line): array => ['sku' => "A-$line", 'price' => $line * 1.25, 'tags' => ['new', 'sale'], 'gift' => false],
    range(1, 12),
)];
$huge = fn (int $i): string => str_pad("$i", 10_000_000, 'x');
$number = fn (int $i): int => $i;
$mixed = fn (int $i) => $i % 1000 === 0 ? (new Workload(1, spinNs: 5_000_000))->handle(['uid' => $i]) : null;

return new Suite('Other shapes of work', $method, position: 15, rows: [
    $row('10-bytes', 'Strings of 10 bytes', $worker(300_000, $tiny), $loop(2_000, $tiny)),
    $row('nested', 'Nested arrays, of 1.5 KB', $worker(20_000, $nested), $loop(2_000, $nested)),
    $row('10mb', 'Strings of 10 MB', $worker(8, $huge), $loop(8, $huge)),
    $row('mixed', 'Fast and slow tasks mixed', $worker(40_000, $number, work: $mixed), $loop(2_000, $number, $mixed)),
    $row('10-queues', 'Ten busy queues', $worker(200_000, $number, 10, 10), $loop(2_000, $number)),
    $row('1000-queues', 'A thousand busy queues', $worker(100_000, $number, 1000, 1000), $loop(2_000, $number)),
    $row('1-of-1000', 'One busy queue among a thousand', $worker(300_000, $number, 1000), $loop(2_000, $number)),
    new Row('64-workers', 'Sixty-four workers', 'tasks/s', [
        'rq' => (new Rq())->draining(400_000, workers: 64),
        'the loop' => (new Loop())->draining(20_000, workers: 64),
    ], ['the loop' => 2]),
]);
