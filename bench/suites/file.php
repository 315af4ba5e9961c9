<?php

declare(strict_types=1);

use Rq\Bench\Child;
use Rq\Bench\Cores;
use Rq\Bench\Figure;
use Rq\Bench\Queues\Export;
use Rq\Bench\Queues\LaravelOnSqlite;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Message;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;

$method = <<<'TEXT'
    The peer is Laravel's database driver on SQLite in WAL mode, called directly, without its worker. Both sync every
    add to the disk. rq does not sync confirmations, so for draining Laravel is shown both with `synchronous=FULL` and
    with `NORMAL`, which syncs nothing. Its `bulk()` gets 1,000 jobs at a time.

    The 300 processes start together, open the file and add 20 tasks each. The time to an idle worker runs from before
    the add to the first line of the handler.
    TEXT;

$open = function (Trial $trial): Queue {
    Cores::unpin(posix_getpid());

    return new Queue("sqlite://$trial->directory/rq.db", 'exports');
};

$work = function (Trial $trial, Queue $queue, Workload $work, ?int $prefetch = null): void {
    (new Worker(maxTasks: $work->count, prefetch: $prefetch))
        ->handle($queue, fn (Task $task) => $work->handle($task->getBody()))
        ->run();
    $trial->expect($work->count, $work->done, 'tasks done');
};

$draining = fn (int $count, int $padding = 0, ?int $prefetch = null, float $delay = 0): Closure
    => function (Trial $trial) use ($open, $work, $count, $padding, $prefetch, $delay): float {
        $queue = $open($trial);
        $tasks = new Workload($trial->size($count), $padding);
        $queue->addMessages((function () use ($tasks, $delay): Generator {
            foreach ($tasks->bodies() as $body) {
                yield new Message($body, $delay);
            }
        })());
        $rate = $trial->rate($tasks->count, fn () => $work($trial, $queue, $tasks, $prefetch));
        $trial->expect(true, $tasks->isDoneOnce(), 'each task done once');

        return $rate;
    };

$laravelDraining = fn (int $count, bool $synced = false, int $padding = 0): Closure
    => function (Trial $trial) use ($count, $synced, $padding): float {
        $queue = LaravelOnSqlite::open($trial->directory, $synced ? 'full' : 'normal');
        $tasks = new Workload($trial->size($count), $padding);
        LaravelOnSqlite::addInBulk($queue, $tasks->bodies());
        $rate = $trial->rate($tasks->count, function () use ($queue, $tasks): void {
            while ($job = $queue->pop()) {
                $tasks->handle(unserialize($job->payload()['data']['command'])->body);
                $job->delete();
            }
        });
        $trial->expect(true, $tasks->isDoneOnce(), 'each task done once');

        return $rate;
    };

/** Times $add(queue, bodies) on what $open(trial) returns, once the file exists. */
$adding = fn (int $count, Closure $open, Closure $add): Closure
    => function (Trial $trial) use ($count, $open, $add): float {
        $bodies = iterator_to_array((new Workload($trial->size($count)))->bodies());
        $queue = $open($trial);
        $length = $queue instanceof Queue ? $queue->getLength(...) : $queue->size(...);
        $trial->expect(0, $length(), 'tasks at the start');
        $rate = $trial->rate(count($bodies), fn () => $add($queue, $bodies));
        $trial->expect(count($bodies), $length(), 'tasks waiting');

        return $rate;
    };
$laravel = fn (Trial $trial) => LaravelOnSqlite::open($trial->directory);
$pushing = $adding(1_500, $laravel, fn ($queue, array $bodies) => array_map(
    fn (array $body) => $queue->push(new Export($body)),
    $bodies,
));

/** The longest that one $add(trial), which includes opening the file, takes in a crowd. */
$crowding = fn (Closure $add, Closure $length): Closure => function (Trial $trial) use ($add, $length): float {
    Cores::unpin(posix_getpid());
    $gate = fopen("$trial->directory/gate", 'c') ?: throw new RuntimeException('no gate');
    flock($gate, LOCK_EX);
    $writers = array_map(fn (): Child => new Child(function () use ($trial, $add): float {
        flock(fopen("$trial->directory/gate", 'r') ?: throw new RuntimeException('no gate'), LOCK_SH);

        return max(array_map(fn (): float => $trial->seconds(fn () => $add($trial)), range(1, 20)));
    }), range(1, $trial->size(300, 10)));
    flock($gate, LOCK_UN);
    $longest = max(array_map(fn (Child $writer): float => $writer->join(), $writers));
    $trial->expect(20 * count($writers), $length($trial), 'tasks waiting');

    return $longest;
};

$behind = fn (int $depth): Closure => function (Trial $trial) use ($open, $work, $depth): float {
    $queue = $open($trial);
    $depth = $depth === 0 ? 0 : $queue->addMessages((new Workload($trial->size($depth, 10_000)))->bodies());
    $rates = array_map(function () use ($trial, $queue, $work): float {
        $tasks = new Workload($trial->size(100_000));

        return $trial->rate($tasks->count, function () use ($trial, $queue, $work, $tasks): void {
            $queue->addMessages($tasks->bodies());
            $work($trial, $queue, $tasks);
        });
    }, range(1, 5));
    $trial->expect($depth, $queue->getLength(), 'tasks left');

    return Figure::median($rates);
};

return new Suite('The file store', $method, position: 20, rows: [
    new Row('worker', 'One Worker on a file, default settings', 'tasks/s', [
        'rq' => $draining(300_000),
        'Laravel, synced' => $laravelDraining(600, synced: true),
        'Laravel, unsynced' => $laravelDraining(1_500),
    ], ['Laravel, synced' => 30, 'Laravel, unsynced' => 30], chart: true),
    new Row('prefetch-1', 'Worker with `prefetch: 1`', 'tasks/s', [
        'rq' => $draining(2_000, prefetch: 1),
        'Laravel, unsynced' => $laravelDraining(1_000),
    ]),
    new Row('delayed', 'Delayed tasks that have fallen due', 'tasks/s', [
        'rq' => $draining(30_000, delay: 0.001),
        'Laravel, unsynced' => $laravelDraining(1_000),
    ]),
    new Row('2kb', 'Bodies of 2 KB', 'tasks/s', [
        'rq' => $draining(20_000, padding: 2_000),
        'Laravel, unsynced' => $laravelDraining(1_000, padding: 2_000),
    ]),
    new Row('100kb', 'Bodies of 100 KB', 'tasks/s', [
        'rq' => $draining(600, padding: 100_000),
        'Laravel, unsynced' => $laravelDraining(200, padding: 100_000),
    ]),
    new Row('many', '`addMessages()`', 'tasks/s', [
        'rq' => $adding(200_000, $open, fn (Queue $queue, array $bodies) => $queue->addMessages($bodies)),
        'Laravel `push()`' => $pushing,
        'Laravel `bulk()`' => $adding(10_000, $laravel, LaravelOnSqlite::addInBulk(...)),
    ], ['Laravel `push()`' => 20, 'Laravel `bulk()`' => 2]),
    new Row('one', '`addMessage()`', 'tasks/s', [
        'rq' => $adding(1_500, $open, fn (Queue $queue, array $bodies) => array_map($queue->addMessage(...), $bodies)),
        'Laravel `push()`' => $pushing,
    ], ['Laravel `push()`' => 1], rounds: 5),
    new Row('crowd', 'The longest add among 300 processes', 's', [
        'rq' => $crowding(
            fn (Trial $trial) => (new Queue("sqlite://$trial->directory/rq.db", 'exports'))->addMessage('line'),
            fn (Trial $trial): int => $open($trial)->getLength(),
        ),
    ], limit: 2, rounds: 1),
    new Row('wake', "From an add to an idle worker's handler, median", 'ms', [
        'rq' => function (Trial $trial) use ($open): float {
            $queue = $open($trial);
            $count = $trial->size(200, 5);
            $worker = new Child(function () use ($queue, $count): array {
                $delays = [];
                (new Worker(maxTasks: $count))->handle($queue, function (Task $task) use (&$delays): void {
                    $delays[] = (hrtime(true) - $task->getBody()) / 1e6;
                })->run();

                return $delays;
            });
            for ($i = 0; $i < $count; $i++) {
                usleep(3000);
                $queue->addMessage(hrtime(true));
            }

            return Figure::median($worker->join());
        },
    ], limit: 2, rounds: 1),
    new Row('deep', 'Adding and working with 10 million waiting', 'tasks/s', [
        'rq' => $behind(10_000_000),
        'rq with none waiting' => $behind(0),
    ]),
]);
