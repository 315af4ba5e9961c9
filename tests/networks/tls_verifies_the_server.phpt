--TEST--
TLS verifies the chain and the host name, and presents a client certificate
--FILE--
<?php

require __DIR__ . '/servers.inc';

function add(string $url): bool
{
    return (new Rq\Queue($url, 'mail'))->addMessage('hello');
}

$authority = new Authority();
$trust = "cafile=$authority->cafile";
[$server, $port] = $authority->serve();
same(true, add("rediss://localhost:$port?$trust"));
same(true, add("rediss://127.0.0.1:$port/1?$trust"));
same('hi', (new Rq\Client("rediss://localhost:$port?$trust"))->rawCommand('ECHO', 'hi'));

// By default the system's authorities are those that count.
throws(Rq\ConnectionException::class, 'certificate is not trusted', fn () => add("rediss://localhost:$port"));
spawn(fn () => (new Rq\Queue("rediss://localhost:$port", 'mail'))->getLength(), env: [
    'SSL_CERT_FILE' => $authority->cafile,
])->finish();
$stranger = new Authority();
throws(Rq\ConnectionException::class, 'not trusted', fn () => add("rediss://localhost:$port?cafile=$stranger->cafile"));

[$impostor, $other] = $authority->serve($authority->serverConfig('DNS:cache.test,IP:127.0.0.2'));
foreach (['localhost', '127.0.0.1'] as $host) {
    $url = "rediss://:secret@$host:$other?$trust";
    throws(Rq\ConnectionException::class, "not for the host $host", fn () => add($url));
}
same(null, $impostor->info('cmdstat_auth'));

[, $strict] = $authority->serve(['tls-auth-clients' => 'yes']);
[$cert, $key] = $authority->issue('DNS:client.test');
file_put_contents($both = scratch('both.pem'), file_get_contents($cert) . file_get_contents($key));
same(true, add("rediss://localhost:$strict?$trust&cert=$cert&key=$key"));
same(true, add("rediss://localhost:$strict?$trust&cert=$both"));
throws(Rq\ConnectionException::class, 'certificate', fn () => add("rediss://localhost:$strict?$trust"));

$wrongKey = $authority->issue('DNS:client.test')[1];
throws(ValueError::class, "key $wrongKey", fn () => add("rediss://localhost:$strict?$trust&cert=$cert&key=$wrongKey"));
throws(ValueError::class, 'the URL option key', fn () => add("rediss://localhost:$strict?$trust&cert=$cert"));
throws(ValueError::class, 'No such file', fn () => add("rediss://localhost:$port?cafile=" . scratch('none.pem')));
throws(Rq\ConnectionException::class, 'rediss://', fn () => add("redis://localhost:$port"));
throws(Rq\ConnectionException::class, 'TLS', fn () => add("rediss://localhost:$server->port?$trust&timeout=0.5"));
echo "ok\n";
?>
--EXPECT--
ok
