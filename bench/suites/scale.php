<?php

declare(strict_types=1);

use Rq\Bench\Figure;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;

$method = <<<'TEXT'
    The first row adds 200,000 tasks and then works as many, five times over, at each depth. A worker's memory is its
    resident size, compared from the first half million tasks to the last. Idle time counts all of the worker's
    threads.
    TEXT;

$behind = fn (int $depth): Closure => function (Trial $trial) use ($depth): float {
    $queue = new Queue($trial->url, 'exports');
    $depth = $depth === 0 ? 0 : $queue->addMessages((new Workload($trial->size($depth, 10_000)))->bodies());
    $rates = array_map(function () use ($trial, $queue): float {
        $work = new Workload($trial->size(200_000));
        $worker = new Worker(maxTasks: $work->count);
        $worker->handle($queue, fn (Task $task) => $work->handle($task->getBody()));
        $rate = $trial->rate($work->count, fn () => [$queue->addMessages($work->bodies()), $worker->run()]);
        $trial->expect($work->count, $work->done, 'tasks done');

        return $rate;
    }, range(1, 5));
    $trial->expect($depth, $queue->getLength(), 'tasks left');

    return Figure::median($rates);
};

$residentKb = function (): int {
    preg_match('/^VmRSS:\s*(\d+)/m', (string) file_get_contents('/proc/self/status'), $match);

    return (int) ($match[1] ?? throw new RuntimeException('no resident size'));
};

$cpuSeconds = function (): float {
    $usage = (array) getrusage();

    return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
        + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
};

return new Suite('Deep queues and long runs', $method, position: 12, rows: [
    new Row('deep', 'Adding and working with 10 million waiting', 'tasks/s', [
        'rq' => $behind(10_000_000),
        'rq with none waiting' => $behind(0),
    ], ['rq with none waiting' => 0.9]),
    new Row('flat', "Growth of a worker's memory over 10 million tasks", 'KB', [
        'rq' => function (Trial $trial) use ($residentKb): float {
            $queue = new Queue($trial->url, 'exports');
            $work = new Workload($trial->size(10_000_000, 10_000));
            $queue->addMessages($work->bodies());
            $settled = intdiv($work->count, 20);
            $sizes = [];
            $residentKb(); // Pages in the code that measures, which would otherwise count as growth.
            $handler = function (Task $task) use ($work, $settled, $residentKb, &$sizes): void {
                $work->handle($task->getBody());
                if ($work->done % $settled === 0) {
                    $sizes[] = $residentKb();
                }
            };
            (new Worker(untilEmpty: true))->handle($queue, $handler)->run();
            $trial->expect(true, $work->isDoneOnce(), 'each task done once');

            return max([0, ...$sizes]) - $sizes[0];
        },
    ], limit: 500, rounds: 1),
    new Row('idle', 'CPU that an idle worker uses', '% of a core', [
        'rq' => function (Trial $trial) use ($cpuSeconds): float {
            $queue = new Queue($trial->url, 'exports');
            $queue->addMessage('starts the keeper');
            $worker = new Worker(maxTime: $trial->size(4000, 1000) / 1000);
            $worker->handle($queue, function () use ($cpuSeconds, &$before): void {
                $before = $cpuSeconds();
            });
            $seconds = $trial->seconds(fn () => $trial->expect(1, $worker->run(), 'tasks handled'));

            return 100 * ($cpuSeconds() - $before) / $seconds;
        },
    ], limit: 0.1, rounds: 1),
]);
