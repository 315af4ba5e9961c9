--TEST--
A URL means the same however it is typed
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$server = new RedisServer(['bind' => '127.0.0.1 -::1']);
$port = $server->port;
$urls = [
    "redis://127.0.0.1:$port",
    "redis://127.0.0.1:$port/",
    "redis://127.0.0.1:$port/0/",
    "redis://127.0.0.1:$port?",
    "redis://127.0.0.1:$port/?timeout=2.5&",
    "redis://127.0.0.1:$port?prefix=phprq%3A&allow_eviction&replicas=0",
    "redis://:@127.0.0.1:$port",
    "tcp://127.0.0.1:$port",
    "valkey://127.0.0.1:$port",
    "REDIS://LOCALHOST:$port",
    " \tredis://127.0.0.1:$port\r\n",
    "\u{FEFF}redis://127.0.0.1:$port\n",
    "redis://[::ffff:127.0.0.1]:$port",
    "unix://$server->socket",
    "unix:$server->socket?db=0",
];
foreach ($urls as $index => $url) {
    $queue = new Rq\Queue($url, 'mail');
    $queue->addMessage($url);
    same($index + 1, $queue->getLength(), $url);
}

same(0, (new Rq\Queue($server->url('?prefix=other:'), 'mail'))->getLength());
(new Rq\Queue($server->url('?prefix='), 'mail'))->addMessage(1);
check($server->call('KEYS', '{mail}*') !== [], 'an empty prefix');
echo "ok\n";
?>
--EXPECT--
ok
