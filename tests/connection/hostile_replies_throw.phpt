--TEST--
Garbage, an endless reply or absurd nesting gets an exception
--FILE--
<?php

require __DIR__ . '/mock.inc';

$replies = [
    ["\x00\xff\xfe garbage\r\n", "not Redis' protocol"],
    [":12x\r\n", "not Redis' protocol"],
    [":99999999999999999999\r\n", "not Redis' protocol"],
    ["\$-7\r\n", "not Redis' protocol"],
    ["*99999999999999\r\n", "not Redis' protocol"],
    ["%1\r\n+a\r\n+b\r\n", 'failed'],
    [str_repeat("*1\r\n", 100_000) . ":1\r\n", 'nested'],
    [['+', 'x', 0], 'a line over 1 MB'],
    ["*2147483647\r\n:1\r\n", 'timed out'],
    ["\$9223372036854775807\r\nx", 'timed out'],
    [["\$1000000\r\n", 'x', 10_000], 'timed out'],
];
foreach ($replies as [$reply, $cause]) {
    $timeout = $cause === 'timed out' ? 0.15 : PATIENCE;
    $url = 'redis://127.0.0.1:' . mock_server(['' => $reply]) . "?timeout=$timeout";
    $messages = [
        throws(Rq\ConnectionException::class, '', fn () => (new Rq\Queue($url, 'mail'))->addMessage(1))->getMessage(),
        throws(Rq\ConnectionException::class, '', fn () => (new Rq\Client($url))->rawCommand('PING'))->getMessage(),
    ];
    array_map(fn ($message) => contains($cause, $message), $messages);
}

// Neither is a redirect to nowhere, or in a circle, followed for ever.
$port = free_port();
$slots = "*1\r\n*3\r\n:0\r\n:16383\r\n*2\r\n\$0\r\n\r\n:$port\r\n";
mock_server(['SLOTS' => $slots, 'INFO' => bulk(''), 'circle' => "-MOVED 1 :$port\r\n", '' => "-ASK 1 :0\r\n"], $port);
foreach (['circle' => 'MOVED', 'nowhere' => 'ASK'] as $name => $word) {
    $deque = new Rq\SharedDeque("redis+cluster://127.0.0.1:$port?timeout=1", $name);
    throws(Rq\ConnectionException::class, $word, $deque->getLength(...));
}
echo "ok\n";
?>
--EXPECT--
ok
