--TEST--
Workers outlast a minute without Redis
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';
require __DIR__ . '/../support/outage.inc';

survives_an_outage(60);
echo "ok\n";
?>
--EXPECT--
ok
