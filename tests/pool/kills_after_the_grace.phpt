--TEST--
A child that outlasts the grace, or a second signal, is killed
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/pool.inc';

[$pool, $queue] = busy_pool(grace: 0.1);
$pool->signal(SIGTERM);
same(2, substr_count($pool->finish(), 'killed:'));
same(0, $queue->getStats()->confirmed);

[$pool, $queue] = busy_pool(grace: INF);
$pool->signal(SIGTERM);
$pool->waitFor('stopping')->signal(SIGTERM);
same(2, substr_count($pool->finish(), 'killed:'));
echo "ok\n";
?>
--EXPECT--
ok
