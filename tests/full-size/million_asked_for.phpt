--TEST--
A million tasks are asked for: no script is long, and the process stays inside memory_limit
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';
require __DIR__ . '/../support/bounds.inc';

bounded_when_all_are_asked_for(1_000_000);
echo "ok\n";
?>
--EXPECT--
ok
