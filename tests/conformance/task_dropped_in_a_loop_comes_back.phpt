--TEST--
A task dropped open comes back, though the program keeps a settled one that was prefetched with it
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
foreach (['dropped first', 'settled first'] as $order) {
    $queue = new Queue($url, $order, lease: LEASE, maxCrashes: 1);
    $queue->addMessages([1, 2, 3]);
    $queue->getTask()->confirm();
    [$dropped, $kept] = [$queue->getTask(), $queue->getTask()];
    $order === 'dropped first' && $dropped = null;
    $kept->confirm();
    $dropped = null;

    $again = $queue->getTask(PATIENCE);
    same([2, 1], [$again?->getBody(), $again?->getRuns()], $order);
}
echo "ok\n";
?>
--EXPECT--
ok
