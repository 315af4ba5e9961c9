--TEST--
A wrong argument is a clear error, and nothing is sent
--FILE--
<?php

use Rq\Client;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$client = new Client(redis()->url());

foreach ([[1], new stdClass(), new Exception('Stringable'), STDIN] as $value) {
    throws(TypeError::class, 'encode it first', fn () => $client->set('key', $value));
    throws(TypeError::class, 'encode it first', fn () => $client->rPush('key', 'fine', $value));
    throws(TypeError::class, 'encode it first', fn () => $client->hMset('key', ['a' => 1, 'b' => $value]));
    throws(TypeError::class, 'encode it first', fn () => $client->xAdd('key', '*', $value));
}
throws(TypeError::class, '#1 ($key) must be of type string, null given', fn () => $client->get(null));
throws(TypeError::class, '#2 ($timeout) must be of type int, string', fn () => $client->expire('key', 'soon'));
throws(ArgumentCountError::class, 'exactly 1 argument', fn () => $client->get());
throws(ArgumentCountError::class, 'at most 3 arguments', fn () => $client->set('key', 1, 'EX', 10));
throws(ArgumentCountError::class, 'a score and then a member', fn () => $client->zAdd('key', ['1.5' => 2]));
throws(ArgumentCountError::class, 'named', fn () => $client->del('key', other: 'b'));
throws(ArgumentCountError::class, 'named', fn () => $client->xLen(key: 'key'));
$strictly = eval('declare(strict_types=1); return fn ($client) => $client->get(1);');
throws(TypeError::class, 'must be of type string, int', fn () => $strictly($client));
throws(ValueError::class, 'no serializer', fn () => $client->setOption(Client::OPT_SERIALIZER, 1));
foreach ([['multi'], ['SUBSCRIBE', 'a'], ['monitor'], ['hello', 3], ['reset'], ['client', 'reply', 'off']] as $words) {
    throws(ValueError::class, 'cannot be sent as a command', fn () => $client->rawCommand(...$words));
}
same([false, false, false], [$client->del([]), $client->mget([]), $client->hMset('key', [])]);
same(0, redis()->call('DBSIZE'));

$client->pipeline()->set('a', 1);
throws(TypeError::class, 'array given', fn () => $client->rPush('list', 'half', []));
throws(Error::class, 'scan cannot be part', fn () => $client->scan($iterator));
same([true, '1'], $client->get('a')->exec());
same(1, redis()->call('DBSIZE'));

$client->setOption(Client::OPT_PREFIX, 'app:');
throws(Error::class, 'cannot apply OPT_PREFIX', fn () => $client->xLen('stream'));
echo "ok\n";
?>
--EXPECT--
ok
