<?php

declare(strict_types=1);

use Rq\Bench\Child;
use Rq\Bench\Figure;
use Rq\Bench\Queues\Loop;
use Rq\Bench\Queues\Rq;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Task;
use Rq\Worker;

$method = <<<'TEXT'
    One Worker with default settings drains tasks that use [task control](task-control.md), beside the loop draining
    plain ones. The groups hold five tasks each; beside the long group, the peer is rq without it. BullMQ adds in calls
    of 1,000 with the same options, and both sides build their messages on the clock. The longest command is the
    longest entry in Redis' SLOWLOG while a queue of a million tasks in five states is counted, listed, mended and
    cleared.
    TEXT;

$kinds = [
    'records' => fn (array $body): Message => new Message($body, id: "export-$body[uid]", keep: 3600),
    'ids' => fn (array $body): Message => new Message($body, id: "export-$body[uid]"),
    'priorities' => fn (array $body): Message => new Message($body, priority: $body['uid'] % 10),
    'groups' => fn (array $body): Message => new Message($body, group: 'shop-' . $body['uid'] % 10_000),
    'one group' => fn (array $body): Message => new Message($body, delay: 3600, group: 'long'),
    'due' => fn (array $body): Message => new Message($body, delay: 0.05),
    'delays' => fn (array $body): Message => new Message($body, delay: 3600 + $body['uid'] / 1000),
];

$add = function (Trial $trial, string $kind, Workload $work) use ($kinds): void {
    $messages = function (Closure $make) use ($work): Generator {
        foreach ($work->bodies() as $body) {
            yield $make($body);
        }
    };
    $trial->expect($work->count, Rq::queue($trial->port)->addMessages($messages($kinds[$kind])), 'tasks added');
};

$draining = fn (string $kind, int $count, int $behind = 0): Closure => function (
    Trial $trial,
) use (
    $add,
    $kind,
    $count,
    $behind,
): float {
    $add($trial, 'one group', new Workload($behind ? $trial->size($behind) : 0));
    $add($trial, $kind, $work = new Workload($trial->size($count)));
    usleep(60_000);
    $rate = $trial->rate($work->count, fn () => (new Rq())->drain($trial->port, $work));
    $trial->expect(true, $work->isDoneOnce(), 'each task done once');

    return $rate;
};

$drainRow = fn (string $kind, string $title, int $count, int $target): Row => new Row($kind, $title, 'tasks/s', [
    'rq' => $draining($kind, $count),
    'the loop' => (new Loop())->draining(3_000),
], ['the loop' => $target]);

$addRow = fn (string $kind): Row => new Row("add-$kind", "`addMessages()` with $kind", 'tasks/s', [
    'rq' => function (Trial $trial) use ($add, $kind): float {
        $work = new Workload($trial->size(50_000));

        return $trial->rate($work->count, fn () => $add($trial, $kind, $work));
    },
    'BullMQ' => fn (Trial $trial): float => (float) $trial->execute(
        ['node', __DIR__ . '/../src/Queues/bullmq-add.js', $trial->port, $trial->size(5_000), $kind],
    ),
], ['BullMQ' => 5]);

$lateness = function (Trial $trial): float {
    $queue = new Queue($trial->url, 'exports');
    $count = $trial->size(20, 3);
    $worker = new Child(function () use ($queue, $count): array {
        $late = [];
        (new Worker(maxTasks: $count))->handle($queue, function (Task $task) use (&$late): void {
            $late[] = (microtime(true) - $task->getBody()) * 1000;
        })->run();

        return $late;
    });
    for ($i = 0; $i < $count; $i++) {
        usleep(60_000);
        $delay = 0.02 + $i / 1000;
        $queue->addMessage(new Message(microtime(true) + $delay, delay: $delay));
    }

    return Figure::median($worker->join());
};

$inspecting = function (Trial $trial) use ($add): float {
    $queue = Rq::queue($trial->port);
    $work = new Workload($trial->size(250_000));
    $add($trial, 'records', $work);
    for ($dead = 0; count($list = $queue->getTaskList(1000)) > 0; $list->confirmAll()) {
        foreach ($dead < $work->count / 25 ? $list : [] as $task) {
            $task->fail('as planned', retry: false);
            $dead++;
        }
    }
    array_map(fn (string $kind) => $add($trial, $kind, $work), ['priorities', 'groups', 'delays']);

    $redis = $trial->redis();
    $redis->rawCommand('CONFIG', 'SET', 'slowlog-max-len', '100000', 'slowlog-log-slower-than', '500');
    $redis->rawCommand('SLOWLOG', 'RESET');
    $trial->expect($dead, $queue->getStats()->dead, 'dead tasks');
    foreach (State::cases() as $state) {
        $queue->list($state);
        $queue->list($state, intdiv($work->count, 2));
    }
    $trial->expect($dead, $queue->retryAll(), 'tasks retried');
    $trial->expect(true, $queue->remove('export-1'), 'a ready task removed');
    $trial->expect(4 * $work->count - 1, $queue->clear() + $queue->clear(State::Done), 'tasks cleared');
    $redis->rawCommand('CONFIG', 'SET', 'slowlog-log-slower-than', '10000');

    return max([500, ...array_column($redis->rawCommand('SLOWLOG', 'GET', '100000'), 2)]) / 1000;
};

return new Suite('Task control', $method, position: 14, rows: [
    $drainRow('records', 'Draining tasks with ids and kept records', 40_000, 8),
    $drainRow('priorities', 'Draining across 10 priorities', 150_000, 30),
    $drainRow('groups', 'Draining 10,000 groups', 50_000, 5),
    new Row('long-group', 'The same, beside a group with a million waiting', 'tasks/s', [
        'rq' => $draining('groups', 50_000, 1_000_000),
        'without it' => $draining('groups', 50_000),
    ], ['without it' => 0.9], rounds: 1),
    $drainRow('due', 'Draining delayed tasks that are all due', 60_000, 8),
    new Row('late', 'A lone delayed task is late by, median', 'ms', ['rq' => $lateness], limit: 10, rounds: 1),
    $addRow('ids'),
    $addRow('priorities'),
    $addRow('delays'),
    new Row('inspect', 'Longest command, inspecting a million', 'ms', ['rq' => $inspecting], limit: 10, rounds: 1),
]);
