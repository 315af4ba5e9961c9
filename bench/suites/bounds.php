<?php

declare(strict_types=1);

use Rq\Bench\Child;
use Rq\Bench\Queues\Rq;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Message;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;

$method = <<<'TEXT'
    How soon rq keeps its [promises](promises.md). The longest command is the longest entry in Redis' SLOWLOG while
    the tasks are added and worked, by a process with a `memory_limit` of 128 MB. The killed holder
    has a lease of 2 s, and so a grace of 1 s.
    TEXT;

/** The milliseconds of the longest command, while $job(queue, work, drain) adds and drains the tasks. */
$longest = fn (string $name, string $case, Closure $job, int $count, int $padding = 0): Row => new Row(
    $name,
    "Longest command, $case",
    'ms',
    ['rq' => function (Trial $trial) use ($job, $count, $padding): float {
        $work = new Workload($trial->size($count), $padding);
        $redis = $trial->redis();
        $redis->rawCommand('CONFIG', 'SET', 'slowlog-max-len', '100000');
        $redis->rawCommand('CONFIG', 'SET', 'slowlog-log-slower-than', '500');
        $redis->rawCommand('SLOWLOG', 'RESET');
        ini_set('memory_limit', '128M');
        try {
            $job(Rq::queue($trial->port), $work, fn () => (new Rq())->drain($trial->port, $work));
        } finally {
            $redis->rawCommand('CONFIG', 'SET', 'slowlog-log-slower-than', '10000');
        }
        ini_set('memory_limit', '-1');
        $trial->expect(true, $work->isDoneOnce(), 'each task done once');

        return max([500, ...array_column($redis->rawCommand('SLOWLOG', 'GET', '100000'), 2)]) / 1000;
    }],
    limit: 10,
);

$handBack = function (Trial $trial): float {
    $queue = new Queue($trial->url, 'exports');
    $count = $queue->addMessages(range(1, 20_000));
    $seconds = null;
    $handler = function (Task $task) use ($trial, $queue, $count, &$seconds): void {
        $behind = $count - $task->getBody();
        if ($seconds === null && $behind < $count / 2 && $queue->getLength() < $behind) {
            $seconds = $trial->seconds(function () use ($queue, $behind): void {
                while ($queue->getLength() < $behind) {
                    usleep(1000);
                }
            });
            $trial->expect($task->getBody() - 1, $queue->getStats()->confirmed, 'tasks confirmed');
        }
    };
    $worker = new Worker(untilEmpty: true, onError: fn (Throwable $error) => throw $error);
    $trial->expect($count, $worker->handle($queue, $handler)->run(), 'tasks handled');

    return 1000 * ($seconds ?? throw new RuntimeException('no task was prefetched'));
};

$comeBack = function (Trial $trial): float {
    $queue = new Queue($trial->url, 'exports', lease: $trial->size(2, 1));
    $queue->addMessage('held');
    $holder = new Child(fn () => (new Worker())->handle($queue, fn () => sleep(60))->run());
    wait_until(fn (): bool => $queue->getStats()->running === 1, 'the task to start');
    $holder->kill();

    return $trial->seconds(fn () => $trial->expect('held', $queue->getTask(30)?->getBody(), 'the task that came back'));
};

$stop = function (Trial $trial): float {
    $worker = new Child(fn (): int => (new Worker())->handle(new Queue($trial->url, 'exports'), fn () => null)->run());
    $redis = $trial->redis();
    wait_until(fn (): bool => $redis->info('clients')['blocked_clients'] > 0, 'the worker to wait');

    return 1000 * $trial->seconds(function () use ($trial, $worker): void {
        posix_kill($worker->pid, SIGTERM);
        $trial->expect(0, $worker->join(), 'what run() returned');
    });
};

$fallingDue = function (Queue $queue, Workload $work, Closure $drain): void {
    $queue->addMessages((function () use ($work): Generator {
        foreach ($work->bodies() as $body) {
            yield new Message($body, delay: 0.2);
        }
    })());
    usleep(250_000);
    $drain();
};

$askingForAll = function (Queue $queue, Workload $work): void {
    $queue->addMessages($work->bodies());
    while (count($list = $queue->getTaskList($work->count)) > 0) {
        foreach ($list as $task) {
            $work->handle($task->getBody());
        }
        $list->confirmAll();
    }
};

$plainly = function (Queue $queue, Workload $work, Closure $drain): void {
    $queue->addMessages($work->bodies());
    $drain();
};

return new Suite('Time bounds', $method, position: 13, rows: [
    new Row('hand-back', 'Tasks prefetched behind a slow one go back', 'ms', ['rq' => $handBack], limit: 100),
    new Row('come-back', "A killed holder's task comes back", 's', ['rq' => $comeBack], limit: 3.25, rounds: 1),
    new Row('stop', 'A waiting worker ends after SIGTERM', 'ms', ['rq' => $stop], limit: 50),
    $longest('due', 'a million due at once', $fallingDue, 1_000_000),
    $longest('asked', 'a million asked for', $askingForAll, 1_000_000),
    $longest('large', 'a thousand of 1 MB', $plainly, 1_000, 1 << 20),
]);
