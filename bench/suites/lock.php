<?php

declare(strict_types=1);

use Rq\Bench\Child;
use Rq\Bench\Figure;
use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Symfony\Component\Lock\LockFactory;
use Symfony\Component\Lock\SharedLockInterface;
use Symfony\Component\Lock\Store\RedisStore;

$method = <<<'TEXT'
    Symfony Lock runs on its `RedisStore` over phpredis, with one lock object used again and again, as rq's is. "Raw" is
    the least that a safe lock can do: `SET NX PX`, and a script that deletes the key if the owner matches; it has
    no waiters, tokens or renewal. A handover is timed from just before `release()` in one process until a waiting
    `acquire()` returns in another, and divided by the median PING. Symfony's waiter polls about every 100 ms.
    `SharedDeque` stands beside the list commands that it wraps, with 150-byte strings.
    TEXT;

$symfony = fn (Trial $trial): SharedLockInterface
    => (new LockFactory(new RedisStore($trial->redis())))->createLock('door', 10);

/** @param Closure(): bool $once */
$repeat = function (Trial $trial, Closure $once): float {
    [$count, $done] = [$trial->size(2000), 0];
    $once();
    $rate = $trial->rate($count, function () use ($once, $count, &$done): void {
        for ($i = 0; $i < $count; $i++) {
            $done += (int) $once();
        }
    });
    $trial->expect($count, $done, 'successes');

    return $rate;
};

$handover = function (Trial $trial, int $count, Closure $makeLock, bool|float $wait): float {
    [$ours, $theirs] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0) ?: throw new RuntimeException();
    $waiter = new Child(function () use ($count, $makeLock, $wait, $theirs): void {
        for ($lock = $makeLock(); $count-- > 0 && fgets($theirs) && $lock->acquire($wait);) {
            $had = hrtime(true);
            $lock->release();
            fwrite($theirs, "$had\n");
        }
    });
    [$lock, $redis, $pings, $handovers] = [$makeLock(), $trial->redis(), [], []];
    do {
        $trial->expect(true, $lock->acquire(), 'the free lock');
        fwrite($ours, "wait\n");
        usleep(1000);
        $start = hrtime(true);
        $lock->release();
        $handovers[] = (int) fgets($ours) - $start;
        $pings[] = $trial->seconds($redis->ping(...)) * 1e9;
    } while (count($handovers) < $count);
    $waiter->join();

    return Figure::median($handovers) / Figure::median($pings);
};

$body = str_repeat('x', 150);
$bodies = array_fill(0, 100, $body);

return new Suite('Lock and SharedDeque', $method, position: 60, rows: [
    new Row('cycle', 'Acquire and release', 'pairs/s', [
        'rq' => function (Trial $trial) use ($repeat): float {
            $lock = new Rq\Lock($trial->url, 'door');

            return $repeat($trial, fn (): bool => $lock->acquire() && $lock->release());
        },
        'Symfony Lock' => function (Trial $trial) use ($repeat, $symfony): float {
            $lock = $symfony($trial);

            return $repeat($trial, function () use ($lock): bool {
                $had = $lock->acquire();
                $lock->release();

                return $had;
            });
        },
        'raw' => function (Trial $trial) use ($repeat): float {
            $redis = $trial->redis();
            $source = 'return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call("DEL", KEYS[1])';
            $release = $redis->script('load', $source);

            return $repeat($trial, fn (): bool => $redis->set('door', 'owner', ['nx', 'px' => 10_000])
                && $redis->evalSha($release, ['door', 'owner'], 1));
        },
    ], ['Symfony Lock' => 2, 'raw' => 0.8], rounds: 5),
    new Row('handover', 'Hand a lock to a waiter, median', 'round trips', [
        'rq' => fn (Trial $trial): float
            => $handover($trial, $trial->size(300), fn () => new Rq\Lock($trial->url, 'door'), INF),
        'Symfony Lock' => fn (Trial $trial): float
            => $handover($trial, $trial->size(5), fn () => $symfony($trial), true),
    ], limit: 5),
    new Row('deque', '`SharedDeque`, add one and remove one', 'values/s', [
        'rq' => function (Trial $trial) use ($repeat, $body): float {
            $deque = new Rq\SharedDeque($trial->url, 'list');

            return $repeat($trial, fn (): bool => $deque->addLast($body) === 1 && $deque->removeFirst() === $body);
        },
        'phpredis' => function (Trial $trial) use ($repeat, $body): float {
            $redis = $trial->redis();

            return $repeat($trial, fn (): bool => $redis->rPush('list', $body) === 1 && $redis->lPop('list') === $body);
        },
    ]),
    new Row('deque-bulk', '`SharedDeque`, a hundred at a time', 'values/s', [
        'rq' => function (Trial $trial) use ($repeat, $bodies): float {
            $deque = new Rq\SharedDeque($trial->url, 'list');

            return 100 * $repeat($trial, fn (): bool => $deque->append($bodies) && $deque->takeFirst(100) === $bodies);
        },
        'phpredis' => function (Trial $trial) use ($repeat, $bodies): float {
            $redis = $trial->redis();

            return 100 * $repeat($trial, fn (): bool => $redis->rPush('list', ...$bodies)
                && $redis->rawCommand('LPOP', 'list', 100) === $bodies);
        },
    ], rounds: 1),
]);
