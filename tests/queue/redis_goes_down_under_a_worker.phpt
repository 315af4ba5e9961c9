--TEST--
A Worker reports an outage, backs off and goes on, and the task in hand runs once
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';
require __DIR__ . '/../support/outage.inc';

survives_an_outage(2 * LEASE);
echo "ok\n";
?>
--EXPECT--
ok
