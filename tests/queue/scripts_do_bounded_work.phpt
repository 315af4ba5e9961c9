--TEST--
No script's work grows with the tasks that fall due, are asked for or are large
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';
require __DIR__ . '/../support/bounds.inc';

bounded_when_all_fall_due(50_000);
bounded_when_all_are_asked_for(100_000);
bounded_when_bodies_are_large(100);
echo "ok\n";
?>
--EXPECT--
ok
