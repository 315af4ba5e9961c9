--TEST--
Scans give the pages and iterators that phpredis gives
--FILE--
<?php

use Rq\Client;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$client = new Client(redis()->url());
$redis = phpredis(redis());
foreach (range(1, 600) as $i) {
    $client->pipeline()->set("app:k$i", 1)->hSet('app:hash', "k$i", $i)->sAdd('app:set', "k$i");
    $client->zAdd('app:zset', $i / 4, "k$i")->exec();
}

function pages(object $on, string $method, array $key, array $more): array
{
    $pages = [];
    $iterator = null;
    do {
        $page = $key ? $on->$method($key[0], $iterator, ...$more) : $on->$method($iterator, ...$more);
        $pages[] = [$page, $iterator];
    } while ($page !== false);
    return $pages;
}

// Reading finishes any rehashing, which would change the pages between two scans.
$client->mget($client->keys('*'));
foreach (range(1, 600) as $i) {
    $client->multi()->hGet('app:hash', 'a')->sismember('app:set', 'a')->zScore('app:zset', 'a')->exec();
}

foreach ([Client::SCAN_NORETRY, Client::SCAN_RETRY, Client::SCAN_PREFIX] as $option) {
    foreach ([$client, $redis] as $on) {
        $on->setOption(Client::OPT_PREFIX, 'app:');
        $on->setOption(Client::OPT_SCAN, $option);
    }
    foreach ($option === Client::SCAN_PREFIX ? [['k11*']] : [[], ['*k11*'], [null, 200]] as $more) {
        foreach ([['scan'], ['hscan', 'hash'], ['sscan', 'set'], ['zscan', 'zset'], ['sscan', 'none']] as $scan) {
            $key = array_slice($scan, 1);
            same(pages($redis, $scan[0], $key, $more), pages($client, $scan[0], $key, $more), "$scan[0], $option");
        }
    }
}

redis()->call('HSET', 'of another program', 'a', 1);
$iterator = '0';
same(['app:hash'], $client->scan($iterator, count: 5000, type: 'hash'));
$iterator = 5;
same(false, warns('WRONGTYPE', function () use ($client, &$iterator) {
    return $client->hscan('set', $iterator);
}));
same(0, $iterator);
echo "ok\n";
?>
--EXPECT--
ok
