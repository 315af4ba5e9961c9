--TEST--
With no queues, each page says how to begin
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/browser.inc';

browse(store(), 'empty');
echo "ok\n";
?>
--EXPECT--
ok
