--TEST--
Only a lease lost while alone is a crash, and a crash uses no attempt
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', maxAttempts: 1);
$queue->addMessages([1, 2]);
holder($url, 2)->kill();

// After the loss of a lease on both, each is leased by itself.
$first = $queue->getTaskList(10, PATIENCE);
same([[1], 1], [bodies($first), $first->getTask()->getRuns()]);
holder($url, 1)->kill();

$task = $queue->getTask(PATIENCE);
same([2, 1, 2], [$task->getBody(), $task->getAttempt(), $task->getRuns()]);
same(0, $queue->getStats()->failed);
echo "ok\n";
?>
--EXPECT--
ok
