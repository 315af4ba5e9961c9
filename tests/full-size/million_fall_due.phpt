--TEST--
A million delayed tasks fall due at once: no script is long, and the worker's memory is small
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';
require __DIR__ . '/../support/bounds.inc';

bounded_when_all_fall_due(1_000_000);
echo "ok\n";
?>
--EXPECT--
ok
