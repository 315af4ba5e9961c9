--TEST--
A subscriber outlasts every timeout, yet notices a connection that has gone silent
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$proxy = new Proxy(redis());
$url = $proxy->url('?timeout=1.5');
$child = spawn(function () use ($url) {
    $client = new Client($url);
    $client->setOption(Client::OPT_READ_TIMEOUT, 0.1);
    $listen = fn () => $client->subscribe(['news'], fn ($client, $channel, $message) => print("$message\n"));
    throws(ConnectionException::class, 'gone silent', $listen);
}, ['default_socket_timeout' => '1']);

await_subscribers(redis(), 'news');
redis()->call('CONFIG', 'RESETSTAT');
wait_until(fn () => str_starts_with(redis()->info('cmdstat_ping') ?? '', 'calls=3'), 'one and a half timeouts');
same(1, redis()->call('PUBLISH', 'news', 'still here'));
same('still here', $child->line());
$proxy->silence();
$child->finish();
echo "ok\n";
?>
--EXPECT--
ok
