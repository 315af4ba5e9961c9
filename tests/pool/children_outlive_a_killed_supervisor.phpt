--TEST--
When the supervisor is killed, its children finish their task and exit
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/pool.inc';

[$pool, $queue] = busy_pool();
$pool->kill();
$children = await_signals($pool);
$pool->send("\n");

foreach ($children as $pid) {
    wait_until(fn () => str_contains(@file_get_contents("/proc/$pid/stat") ?: ') Z', ') Z'), 'a child to exit');
}
$stats = $queue->getStats();
same([2, 0, 2], [$stats->confirmed, $stats->running, $stats->ready]);
echo "ok\n";
?>
--EXPECT--
ok
