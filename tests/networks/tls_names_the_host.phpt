--TEST--
TLS tells the server which host it wants
--FILE--
<?php

require __DIR__ . '/servers.inc';

$authority = new Authority();
$wanted = $authority->issue('DNS:localhost');
$fallback = $authority->issue('DNS:other.test');
$port = free_port();

spawn(function () use ($port, $wanted, $fallback) {
    $pair = fn ($files) => ['local_cert' => $files[0], 'local_pk' => $files[1]];
    $byName = ['SNI_server_certs' => ['localhost' => $pair($wanted)]];
    $context = stream_context_create(['ssl' => $pair($fallback) + $byName]);
    $listener = stream_socket_server("tls://127.0.0.1:$port", context: $context);
    echo "listening\n";
    $client = stream_socket_accept($listener, PATIENCE);
    fread($client, 100);
    fwrite($client, "\$5\r\nhello\r\n");
    fread($client, 100);
})->waitFor('listening');

same('hello', (new Rq\Client("rediss://localhost:$port?cafile=$authority->cafile"))->rawCommand('GET', 'x'));
echo "ok\n";
?>
--EXPECT--
ok
