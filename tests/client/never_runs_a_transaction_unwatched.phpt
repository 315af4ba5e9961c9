--TEST--
A transaction fails if the connection was lost after WATCH
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$proxy = new Proxy(redis());
$client = new Client($proxy->url());
$commit = fn () => $client->multi()->incr('runs')->exec();
$cut = function () use ($proxy) {
    $proxy->cut();
    wait_until(fn () => redis()->info('connected_clients') === '1', 'the connection to close');
};

$losses = [
    'just before' => $cut,
    'noticed by a read' => function () use ($cut, $client) {
        $cut();
        throws(ConnectionException::class, 'after watch()', fn () => $client->get('key'));
        same(false, $client->get('key'));
    },
    'during a read' => function () use ($proxy, $client) {
        $proxy->cutReply('GET');
        throws(ConnectionException::class, 'outcome is unknown', fn () => $client->get('key'));
    },
    'closed' => fn () => $client->close(),
    'connected again' => fn () => $client->connect('127.0.0.1', $proxy->port),
];
foreach ([fn () => $client->watch('key'), fn () => $client->rawCommand('watch', 'key')] as $watch) {
    foreach ($losses as $when => $lose) {
        $watch();
        $lose();
        throws(ConnectionException::class, 'after watch()', $commit);
        same(null, redis()->call('GET', 'runs'), $when);
    }
}

$client->watch('key');
$cut();
throws(ConnectionException::class, 'after watch()', fn () => $client->watch('other'));
$client->watch('key', 'other');
same([1], $commit());

$client->watch('key');
$cut();
same(true, $client->unwatch());
same([2], $commit());
echo "ok\n";
?>
--EXPECT--
ok
