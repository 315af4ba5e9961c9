--TEST--
A Client follows a failover on its database, and takes TLS options as phpredis and Predis do
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/servers.inc';

$group = new Sentinels();
$client = new Client($group->url());
$client->select(2);
$client->set('before', 1);

$primary = $group->failOver();
wait_until(function () use ($client, $primary) {
    try {
        return $client->set('after', 1) && $client->info('server')['tcp_port'] === $primary->port;
    } catch (Rq\Exception) {
        return false;
    }
}, 'the client to follow');
same(2, $client->client('info')['db']);

$authority = new Authority();
[, $port] = $authority->serve(['tls-auth-clients' => 'yes']);
[$cert, $key] = $authority->issue('DNS:client.test');
$options = ['cafile' => $authority->cafile, 'local_cert' => $cert, 'local_pk' => $key, 'verify_peer' => true];

$client = new Client(['scheme' => 'tls', 'host' => 'localhost', 'port' => $port, 'ssl' => $options]);
$large = random_bytes(300_000);
same([true, $large], $client->pipeline()->set('key', $large)->get('key')->exec());
same(true, $client->pconnect('tls://localhost', $port, context: ['stream' => $options]));
same($large, $client->get('key'));
throws(ConnectionException::class, 'not trusted', fn () => $client->connect('tls://localhost', $port));
echo "ok\n";
?>
--EXPECT--
ok
