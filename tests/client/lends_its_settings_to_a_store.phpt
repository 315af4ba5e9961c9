--TEST--
A Queue or a Lock takes the login and the database of a Client, and nothing else
--FILE--
<?php

use Rq\Client;
use Rq\Lock;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';

$server = new RedisServer(['requirepass' => 'p@ss/%&']);
$client = new Client(['scheme' => 'tcp', 'host' => '127.0.0.1', 'port' => $server->port]);
$client->auth('p@ss/%&');
$client->select(3);
$client->setOption(Client::OPT_PREFIX, 'app:');
$client->multi()->set('held back', 1);

$queue = new Queue($client, 'mail');
$lock = new Lock($client, 'report');
$queue->addMessage('hello');
same(true, $lock->acquire());
same([true], $client->exec());

$client->select(4);
$client->close();
$url = 'redis://:' . rawurlencode('p@ss/%&') . "@127.0.0.1:$server->port/3";
same([1, 1, 0], [count($queue), count(new Queue($url, 'mail')), count(new Queue($client, 'mail'))]);
same(false, (new Lock($url, 'report', renew: false))->acquire());
lacks('p%40ss', print_r($queue, true) . print_r($lock, true));

throws(Error::class, 'no server yet', fn () => new Queue(new Client(), 'mail'));
echo "ok\n";
?>
--EXPECT--
ok
