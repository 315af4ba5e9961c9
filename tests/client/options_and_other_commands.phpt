--TEST--
Options, named arguments, commands without a method and large values work
--FILE--
<?php

use Rq\Client;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$client = new Client(redis()->url());

same('1-1', $client->XADD('stream', '1-1', 'size', 0.1 + 0.2));
same([['1-1', ['size', '0.30000000000000004']]], $client->xRange('stream', '-', '+'));
same(Client::REDIS_STREAM, $client->type('stream'));

same(true, $client->set(value: 'foobar', key: 'text'));
same(10, $client->bitcount('text', end: 1));
same(2, $client->zAdd('times', 1700000000.123456, 'early', 1700000000.123457, 'late'));
same(['late'], $client->zRangeByScore('times', 1700000000.123457, INF));
same(['late'], $client->zRangeByScore('times', 0, INF, ['limit' => ['count' => 5, 'offset' => 1]]));
same(2, $client->sort('times', ['alpha' => true, 'store' => 'sorted']));
same(['none' => 0], $client->pubsub('numsub', ['none']));
same($client->client('id'), $client->client('info')['id']);
check(in_array($client->client('id'), array_column($client->client('list'), 'id'), true));
same(redis()->port, $client->info()['tcp_port']);

same(true, $client->setOption(Client::OPT_REPLY_LITERAL, true));
same(['string', true, 1], $client->multi()->rawCommand('TYPE', 'text')->ping()->type('text')->exec());
same([], $client->blPop('none', 0.01));
same(true, $client->setOption(Client::OPT_NULL_MULTIBULK_AS_NULL, true));
same(null, $client->blPop('none', 0.01));
same(false, $client->setOption(Redis::OPT_MAX_RETRIES, 3));

$large = random_bytes(5_000_000);
same([true, $large], $client->pipeline()->set('large', $large)->get('large')->exec());
$items = array_map(strval(...), range(1, 100_000));
same(100_000, $client->rPush('long', ...$items));
same($items, $client->lrange('long', 0, -1));
$client->pipeline();
array_map(fn () => $client->incr('count'), $items);
same(range(1, 100_000), $client->exec());

$client->setOption(Client::OPT_PREFIX, 'app:');
same('app:', $client->getOption(Client::OPT_PREFIX));
same(['app:key', '1.5'], [$client->_prefix('key'), $client->_pack(1.5)]);

$theirs = (new ReflectionClass(Redis::class))->getConstants();
$shared = array_intersect_key((new ReflectionClass(Client::class))->getConstants(), $theirs);
check($shared == array_intersect_key($theirs, $shared), "that the constants are phpredis's");
echo "ok\n";
?>
--EXPECT--
ok
