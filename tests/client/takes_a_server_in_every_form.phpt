--TEST--
URLs, Predis and phpredis parameters and connect() all name a server
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$password = 'p@ss/%&? word';
$server = new RedisServer();
$server->call('ACL', 'SETUSER', 'app', 'on', ">$password", '~*', '+@all');
$port = $server->port;
$login = 'app:' . rawurlencode($password);

$forms = [
    "redis://$login@127.0.0.1:$port/4",
    "tcp://$login@localhost:$port/4\n",
    ['scheme' => 'tcp', 'host' => '127.0.0.1', 'port' => "$port", 'database' => '4', 'username' => 'app',
        'password' => $password, 'timeout' => 2.5, 'read_write_timeout' => -1, 'alias' => 'main'],
    ['scheme' => 'unix', 'path' => $server->socket, 'database' => 4, 'username' => 'app', 'password' => $password],
    ['port' => $port, 'auth' => ['app', $password], 'database' => 4, 'connectTimeout' => 0, 'ssl' => null],
];
foreach ($forms as $form) {
    $client = new Client($form);
    same(false, $client->isConnected());
    same(['app', 4], [$client->acl('whoami'), $client->client('info')['db']]);
    same([true, 4, ['app', $password]], [$client->isConnected(), $client->getDBNum(), $client->getAuth()]);
}
$client = new Client($forms[2]);
same(['127.0.0.1', $port], [$client->getHost(), $client->getPort()]);
same([2.5, -1.0], [$client->getTimeout(), $client->getReadTimeout()]);

contains('rediss://', print_r(new Client(['ssl' => []]), true));
contains('[::1]:7000', print_r(new Client(['host' => '::1', 'port' => 7000]), true));

$hosts = [['tcp://127.0.0.1', $port], ["127.0.0.1:$port"], [$server->socket, -1], ["unix://$server->socket"],
    ['localhost', "$port", 0.0, null, null, null], [$server->url()]];
foreach ($hosts as $arguments) {
    same(true, $client->connect(...$arguments));
    same($port, $client->info('server')['tcp_port']);
}

throws(ConnectionException::class, 'Cannot connect', fn () => $client->connect('127.0.0.1', free_port()));
throws(ValueError::class, 'no host', fn () => $client->connect(''));
throws(ValueError::class, 'port', fn () => $client->connect('127.0.0.1', 70000));
throws(ValueError::class, '"hots" is not a parameter', fn () => new Client(['hots' => '127.0.0.1']));
throws(ValueError::class, 'list of servers', fn () => new Client([$server->url()]));
throws(ValueError::class, 'scheme must be', fn () => new Client(['scheme' => 'http']));
throws(TypeError::class, 'host must be a string', fn () => new Client(['host' => []]));
throws(ValueError::class, 'always verifies', fn () => new Client(['ssl' => ['verify_peer' => false]]));
throws(ValueError::class, 'names no server', fn () => new Client('sqlite::memory:'));
$cluster = new Client("redis+cluster://127.0.0.1:$port");
throws(ValueError::class, 'takes no plain commands', fn () => $cluster->get('key'));
echo "ok\n";
?>
--EXPECT--
ok
