<?php

declare(strict_types=1);

use Rq\Bench\Figure;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Message;
use Rq\Queue;
use Rq\State;

$method = <<<'TEXT'
    The median time of the calls that no other table has, with 50,000 tasks waiting, beside the round trip that bounds
    them on Redis. On the file store, a call that stores something new waits for the disk. Here
    "rq" is rq on Redis.
    TEXT;

$median = fn (Trial $trial, Closure $prepare, Closure $call): float => 1e6 * Figure::median(array_map(
    function (int $i) use ($trial, $prepare, $call): float {
        $subject = $prepare($i);

        return $trial->seconds(fn () => $trial->expect(true, $call($subject, $i), 'the answer'));
    },
    range(1, $trial->size(101, 3)),
));

/** $call gets what $prepare returns, by default the queue, and says whether its answer was right. */
$row = function (string $name, string $title, Closure $call, ?Closure $prepare = null) use ($median): Row {
    $on = fn (bool $file): Closure => function (Trial $trial) use ($median, $call, $prepare, $file): float {
        $queue = new Queue($file ? "sqlite://$trial->directory/queue.db" : $trial->url, 'exports');
        $queue->addMessages((new Workload($trial->size(50_000)))->bodies());

        return $median($trial, fn (int $i): mixed => $prepare ? $prepare($queue, $i) : $queue, $call);
    };

    return new Row($name, $title, 'µs', [
        'rq' => $on(false),
        'a round trip' => function (Trial $trial) use ($median): float {
            $redis = $trial->redis();

            return $median($trial, fn (): Redis => $redis, fn (Redis $redis): bool => $redis->ping() === true);
        },
        'rq on a file' => $on(true),
    ], cost: true, rounds: 1);
};

$named = function (Queue $queue, int $i, float $delay = 0): Queue {
    $queue->addMessage(new Message('report', delay: $delay, priority: 1, id: "task-$i"));

    return $queue;
};
$delayed = fn (Queue $queue, int $i): Queue => $named($queue, $i, 3600);
$held = fn (Queue $queue, int $i): ?Rq\Task => $named($queue, $i)->getTaskList(1)->getTask();
$list = fn (Queue $queue): Rq\TaskList => $queue->getTaskList(100);

return new Suite('Single calls', $method, position: 16, rows: [
    $row('length', '`getLength()`', fn (Queue $queue): bool => $queue->getLength() > 0),
    $row('stats', '`getStats()`', fn (Queue $queue): bool => $queue->getStats()->ready > 0),
    $row('add-id', '`addMessage()` with an id', fn (Queue $queue, int $i): bool
        => $queue->addMessage(new Message('report', id: "task-$i"))),
    $row('add-delay', '`addMessage()` with a delay', fn (Queue $queue): bool
        => $queue->addMessage(new Message('report', delay: 3600))),
    $row('find', '`find()`', fn (Queue $queue, int $i): bool => $queue->find("task-$i") !== null, $named),
    $row('list', '`list()` of 50', fn (Queue $queue): bool => count($queue->list(State::Ready, 100)) === 50),
    $row('retry', '`retry()`', fn (Queue $queue, int $i): bool => $queue->retry("task-$i"), $delayed),
    $row('remove', '`remove()`', fn (Queue $queue, int $i): bool => $queue->remove("task-$i"), $named),
    $row('progress', '`setProgress()`, then `isHeld()`', function (Rq\Task $task): bool {
        $task->setProgress(0.5);

        return $task->isHeld();
    }, $held),
    $row('confirm-all', '`confirmAll()` of 100', fn (Rq\TaskList $list): bool => $list->confirmAll() === 100, $list),
    $row('release', '`release()` of 100', fn (Rq\TaskList $list): bool => $list->release() === 100, $list),
]);
