--TEST--
A thousand tasks hold 1 MB each: no script is long, and the worker stays inside memory_limit
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';
require __DIR__ . '/../support/bounds.inc';

bounded_when_bodies_are_large(1000);
echo "ok\n";
?>
--EXPECT--
ok
