<?php

declare(strict_types=1);

use Rq\Bench\Child;
use Rq\Bench\Figure;
use Rq\Bench\Queues\Workload;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;

$method = <<<'TEXT'
    The peer is the least that could be called adding a task: `json_encode()` and a bare RPUSH through phpredis, with
    no id, limit or wake-up.

    - The row for a request makes a new object for each add, in one process. phpredis by default checks a pooled
      connection with an ECHO; it is also shown with `redis.pconnect.echo_check_liveness` off.
    - The time to an idle worker runs from before the add to the first line of the handler, with 2 ms between adds. It
      is divided by the time of a PING sent at the same pace.
    - Memory is the growth of Redis' `used_memory`, less the serialized bodies.
    TEXT;

/** Times $add(bodies, trial), which returns how many tasks then wait. */
$adding = fn (int $count, Closure $add): Closure => function (Trial $trial) use ($count, $add): float {
    $bodies = iterator_to_array((new Workload($trial->size($count)))->bodies());
    $count = count($bodies);

    return $trial->rate($count, fn () => $trial->expect($count, $add($bodies, $trial), 'tasks waiting'));
};

$pconnecting = fn (bool $check): Closure => $adding(4_000, function (array $bodies, Trial $trial) use ($check): int {
    ini_set('redis.pconnect.echo_check_liveness', (int) $check);
    foreach ($bodies as $body) {
        $redis = new Redis();
        $redis->pconnect('127.0.0.1', $trial->port);
        $length = $redis->rPush('exports', json_encode($body));
    }

    return $length ?? 0;
});

/** The median, in round trips, from $send(now) to its arrival in $receive(count), which returns the delays. */
$waking = function (Trial $trial, Closure $send, Closure $receive): float {
    $count = $trial->size(200, 5);
    $receiver = new Child(fn (): array => $receive($count));
    $redis = $trial->redis();
    wait_until(fn (): bool => $redis->info('clients')['blocked_clients'] > 0, 'the worker to wait');
    $pings = [];
    do {
        usleep(1000);
        $pings[] = $trial->seconds($redis->ping(...)) * 1e9;
        usleep(1000);
        $send(hrtime(true));
    } while (count($pings) < $count);
    $delays = $receiver->join();
    $trial->expect($count, count($delays), 'tasks handled');

    return Figure::median($delays) / Figure::median($pings);
};

return new Suite('Adding tasks', $method, position: 11, rows: [
    new Row('many', '`addMessages()`', 'tasks/s', [
        'rq' => $adding(300_000, function (array $bodies, Trial $trial): int {
            $queue = new Queue($trial->url, 'exports');
            $queue->addMessages($bodies);

            return $queue->getLength();
        }),
        'RPUSH of 1,000' => $adding(300_000, function (array $bodies, Trial $trial): int {
            $redis = $trial->redis();
            for ($i = 0; $i < count($bodies); $i += 1000) {
                $redis->rPush('exports', ...array_map('json_encode', array_slice($bodies, $i, 1000)));
            }

            return $redis->lLen('exports');
        }),
    ], ['RPUSH of 1,000' => 0.6]),
    new Row('one', '`addMessage()`', 'tasks/s', [
        'rq' => $adding(5_000, function (array $bodies, Trial $trial): int {
            $queue = new Queue($trial->url, 'exports');
            foreach ($bodies as $body) {
                $queue->addMessage($body);
            }

            return $queue->getLength();
        }),
        'RPUSH' => $adding(5_000, function (array $bodies, Trial $trial): int {
            $redis = $trial->redis();
            foreach ($bodies as $body) {
                $redis->rPush('exports', json_encode($body));
            }

            return $redis->lLen('exports');
        }),
    ], ['RPUSH' => 0.85], rounds: 5),
    new Row('request', '`new Queue` and one add, as in a request', 'tasks/s', [
        'rq' => $adding(4_000, function (array $bodies, Trial $trial): int {
            foreach ($bodies as $body) {
                (new Queue($trial->url, 'exports'))->addMessage($body);
            }

            return (new Queue($trial->url, 'exports'))->getLength();
        }),
        'pconnect and RPUSH' => $pconnecting(true),
        'the same, unchecked' => $pconnecting(false),
    ], ['pconnect and RPUSH' => 1.5]),
    new Row('wake', "From an add to an idle worker's handler", 'round trips', [
        'rq' => function (Trial $trial) use ($waking): float {
            $queue = new Queue($trial->url, 'exports');

            return $waking($trial, $queue->addMessage(...), function (int $count) use ($queue): array {
                $delays = [];
                (new Worker(maxTasks: $count))->handle($queue, function (Task $task) use (&$delays): void {
                    $delays[] = hrtime(true) - $task->getBody();
                })->run();

                return $delays;
            });
        },
        'BRPOPLPUSH' => function (Trial $trial) use ($waking): float {
            $sender = $trial->redis();
            $send = fn (int $now) => $sender->lPush('ready', $now);

            return $waking($trial, $send, function (int $count) use ($trial): array {
                $redis = $trial->redis();
                for ($delays = []; count($delays) < $count; $redis->lRem('running', $sent, 1)) {
                    $sent = $redis->brpoplpush('ready', 'running', 5);
                    $delays[] = hrtime(true) - (int) $sent;
                }

                return $delays;
            });
        },
    ], limit: 5),
    new Row('memory', 'Redis memory for a waiting task, over its body', 'bytes', [
        'rq' => function (Trial $trial): float {
            $bodies = iterator_to_array((new Workload($trial->size(300_000)))->bodies());
            $redis = $trial->redis();
            $before = $redis->info('memory')['used_memory'];
            $trial->expect(count($bodies), (new Queue($trial->url, 'exports'))->addMessages($bodies), 'tasks added');
            $grown = $redis->info('memory')['used_memory'] - $before;

            return ($grown - strlen(implode(array_map(serialize(...), $bodies)))) / count($bodies);
        },
    ], limit: 64, rounds: 1),
]);
