--TEST--
After any break the next call works, on the right database, and nothing is sent twice
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;
use Rq\ServerException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$server = new RedisServer(['requirepass' => 'p@ss/%']);
$client = new Client();
$client->connect('127.0.0.1', $server->port);
throws(ServerException::class, 'NOAUTH', fn () => $client->get('key'));
$client->auth('p@ss/%');
$client->select(2);
$client->set('key', 'in 2');

hang_up($server);
same('in 2', $client->get('key'));
$client->rawCommand('SELECT', 3);
$client->set('key', 'in 3');
same(false, warns('out of range', fn () => $client->select(99)));
$server->restart();
same(['in 3'], $client->pipeline()->get('key')->exec());
$client->quit();
same('in 3', $client->get('key'));

$server->stop();
lacks('unknown', throws(ConnectionException::class, 'Cannot connect', fn () => $client->get('key'))->getMessage());
$server->start();
same('in 3', $client->get('key'));

$proxy = new Proxy(redis());
$client = new Client($proxy->url());
$client->mset(['first' => 'one', 'second' => 'two']);

$proxy->cutReply('INCR');
throws(ConnectionException::class, 'outcome is unknown', fn () => $client->incr('count'));
same('1', $client->get('count'));
$proxy->cutReply('MGET', 14);
throws(ConnectionException::class, 'unknown', fn () => $client->pipeline()->mget(['first', 'second'])->exec());
same('two', $client->get('second'));

foreach ([fn () => $proxy->delayReply(0.3, 'first'), fn () => $proxy->swallowReply('first', 5)] as $spoil) {
    $spoil();
    $client->setOption(Client::OPT_READ_TIMEOUT, 0.05);
    throws(ConnectionException::class, 'timed out', fn () => $client->get('first'));
    $client->setOption(Client::OPT_READ_TIMEOUT, PATIENCE);
    same('two', $client->get('second'));
}
echo "ok\n";
?>
--EXPECT--
ok
