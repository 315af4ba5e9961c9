--TEST--
Relative TLS files are still found after the process changes its folder
--FILE--
<?php

require __DIR__ . '/servers.inc';

$authority = new Authority();
[$server, $port] = $authority->serve(['tls-auth-clients' => 'yes']);
[$cert, $key] = array_map(basename(...), $authority->issue('DNS:client.test'));
$url = "rediss://localhost:$port?cafile=" . basename($authority->cafile) . "&cert=$cert&key=$key";

chdir(dirname($authority->cafile));
$queue = new Rq\Queue($url, 'mail');
chdir('/');
same(true, $queue->addMessage('hello'));

// The same text names other files from here, so it does not share that connection.
throws(ValueError::class, 'No such file', (new Rq\Queue($url, 'mail'))->getLength(...));
echo "ok\n";
?>
--EXPECT--
ok
