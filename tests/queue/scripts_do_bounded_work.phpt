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
bounded_when_results_are_large(20);
bounded_when_messages_are_replaced(5000);
echo "ok\n";
?>
--EXPECT--
ok
