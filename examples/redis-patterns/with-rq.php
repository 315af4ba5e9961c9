<?php

/**
 * The patterns that are easy to get wrong by hand. The cache, counter, leaderboard and pub/sub need no change.
 */

declare(strict_types=1);

$redis = new Rq\Client((string) getenv('RQ_STORE'));

// A lock knows its owner, so one that ran out cannot free the next holder's.
$first = new Rq\Lock($redis, 'rebuild', ttl: 0.05, renew: false);
$second = new Rq\Lock($redis, 'rebuild');
$third = new Rq\Lock($redis, 'rebuild');
echo 'first request locks: ', json_encode($first->acquire()), "\n";
echo 'second request locks: ', json_encode($second->acquire(wait: 5)), "\n";
echo 'first request unlocks: ', json_encode($first->release()), "\n";
echo 'third request locks, while the second works: ', json_encode($third->acquire()), "\n";
$second->release();

// Left to renew itself, it lasts as long as the work does. One request rebuilds a cache and the others wait for it.
$cached = fn () => $redis->get('report') ?: (new Rq\Lock($redis, 'report'))->run(function () use ($redis) {
    if (!$redis->exists('report')) {
        $redis->setex('report', 30, $redis->incr('builds'));
    }

    return $redis->get('report');
}, wait: 5);
echo 'the builds that two requests got: ', json_encode([$cached(), $cached()]), "\n";

// A shared list of PHP values, with no JSON. Work that must survive a crash belongs in a Queue.
$signups = new Rq\SharedDeque($redis, 'signups');
$signups->append([['id' => 1, 'name' => 'Ada'], ['id' => 2, 'name' => 'Brian']]);
echo 'first signup: ', $signups->removeFirst()['name'], ', left: ', count($signups), "\n";

// An optimistic update reads between WATCH and MULTI, and starts over if another connection wrote meanwhile.
$redis->set('age', 10);
$tries = 0;
do {
    $redis->watch('age');
    /** @var numeric-string $age */
    $age = $redis->get('age');
    if (++$tries === 1) {
        (new Rq\Client((string) getenv('RQ_STORE')))->set('age', 30);
    }
    $redis->multi();
    $redis->set('age', $age + 1);
} while ($redis->exec() === false);
echo 'age ', print_r($redis->get('age'), true), " after $tries tries\n";
