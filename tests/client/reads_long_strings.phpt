--TEST--
Long strings come back whole, alone and among other replies, and one that is cut short is an error
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$redis = new Rq\Client(redis()->url());
$bytes = random_bytes(33 << 20);

// The line end falls before, across and after the end of a read.
foreach ([16_383, 16_384, ...range(131_060, 131_065), 1 << 20, 33 << 20] as $size) {
    $redis->set('long', $value = substr($bytes, 0, $size));
    check($redis->get('long') === $value, "$size bytes");
    if ($size <= 1 << 20) {
        $replies = $redis->pipeline()->get('long')->get('long')->get('none')->get('long')->mGet(['long'])->exec();
        check($replies === [$value, $value, false, $value, [$value]], "$size bytes in a pipeline");
    }
}

$server = spawn(function () {
    $socket = stream_socket_server('tcp://127.0.0.1:0');
    echo stream_socket_get_name($socket, false), "\n";
    $peer = stream_socket_accept($socket, -1);
    fread($peer, 100);
    fwrite($peer, "\$100000\r\nshort");
});
$cut = new Rq\Client('redis://' . $server->line());
throws(Rq\ConnectionException::class, 'outcome is unknown', fn () => $cut->get('long'));
echo "ok\n";
?>
--INI--
memory_limit=256M
--EXPECT--
ok
