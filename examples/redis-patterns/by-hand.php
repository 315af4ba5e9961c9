<?php

/**
 * Seven everyday uses of Redis, written for phpredis. Only the class after "new" is rq's.
 */

declare(strict_types=1);

$redis = new Rq\Client();
$redis->connect('127.0.0.1', (int) parse_url((string) getenv('RQ_STORE'), PHP_URL_PORT));

if (isset($_SERVER['argv'][1])) {
    $redis->subscribe(['news'], function (object $redis, string $channel, string $message): void {
        exit("heard on $channel: $message\n");
    });
}

// A cache. The second half uses the same key as a hash, which Redis refuses: phpredis in silence, rq with a warning.
$redis->set('profile', json_encode(['name' => 'Ada', 'age' => '36']));
$redis->expire('profile', 30);
/** @var string $profile */
$profile = $redis->get('profile');
echo 'cached age: ', json_decode($profile)->age, "\n";
$redis->hSet('profile', 'sites', json_encode(['example.org', 'example.net']));
$sites = $redis->hGet('profile', 'sites');
echo 'cached sites: ', json_encode($sites), "\n";

// A list as a queue. What is popped is gone, whether or not it gets done.
foreach (['Ada', 'Brian', 'Cleo'] as $index => $name) {
    $redis->rpush('signups', "$index:$name");
}
echo 'queued: ', json_encode($redis->lrange('signups', 0, -1)), "\n";
$redis->lpop('signups');
echo 'after a pop: ', json_encode($redis->lrange('signups', 0, -1)), "\n";

// Publishing, to a copy of this program that subscribes.
$subscriber = popen(escapeshellarg(PHP_BINARY) . ' ' . escapeshellarg(__FILE__) . ' subscribe', 'r') ?: exit(1);
while ($redis->publish('news', 'hello') === 0) {
    usleep(10_000);
}
echo fgets($subscriber);

// A counter.
$redis->set('comments', 0);
$redis->INCR('comments');
$redis->INCR('comments');
echo 'comments: ', print_r($redis->get('comments'), true), "\n";

// A leaderboard.
foreach (['Ada' => '70', 'Brian' => '30', 'Cleo' => '90'] as $name => $score) {
    $redis->zadd('scores', $score, $name);
}
echo 'best first: ', json_encode($redis->ZREVRANGE('scores', 0, -1, true)), "\n";
echo 'best last: ', json_encode($redis->ZRANGE('scores', 0, -1, true)), "\n";

// A lock that holds its expiry time and not its owner, so anyone's unlock frees it.
$unlock = fn () => $redis->del('rebuild');
$lock = function (int $seconds) use ($redis, $unlock): bool {
    if ($redis->setnx('rebuild', time() + $seconds)) {
        return true;
    }
    if (time() <= $redis->get('rebuild')) {
        return false;
    }
    $unlock();

    return $redis->setnx('rebuild', time() + $seconds);
};
echo 'first request locks: ', json_encode($lock(-1)), "\n"; // and its time is up at once
echo 'second request locks: ', json_encode($lock(10)), "\n";
$unlock(); // the first request finishes
echo 'third request locks, while the second works: ', json_encode($lock(10)), "\n";

// A watched transaction. Both writes are inside it, on one connection, so the watch has nothing to notice.
$redis->set('age', 10);
$redis->watch('age');
$redis->multi();
$redis->set('age', 30);
$redis->set('age', 20);
echo 'transaction: ', json_encode($redis->exec()), ', age ', print_r($redis->get('age'), true), "\n";
