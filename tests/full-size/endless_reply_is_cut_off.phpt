--TEST--
A reply that never ends is refused at 1 GB
--FILE--
<?php

require __DIR__ . '/../connection/mock.inc';

foreach ([["\$99999999999\r\n", 'x', 0], ["*2147483647\r\n", ":1\r\n", 0]] as $reply) {
    $url = 'redis://127.0.0.1:' . mock_server(['' => $reply]) . '?timeout=30';
    throws(Rq\ConnectionException::class, 'over 1 GB', fn () => (new Rq\Queue($url, 'mail'))->addMessage(1));
}
echo "ok\n";
?>
--EXPECT--
ok
