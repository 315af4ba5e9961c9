--TEST--
A list is renewed while one of its Tasks lives; once dropped it comes back, and not as a crash
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', lease: LEASE, maxCrashes: 1);
$queue->addMessages(['kept', 'dropped']);

$kept = (new Queue($url, 'jobs', lease: LEASE))->getTaskList(1)->getTask();
$queue->getTaskList(1);
same(['running' => 2], counts($queue));

$task = $queue->getTask(PATIENCE);
same(['dropped', 1, 1], [$task->getBody(), $task->getAttempt(), $task->getRuns()]);
$task->confirm();
stays_held($queue, LEASE);
same(true, $kept->confirm());
echo "ok\n";
?>
--EXPECT--
ok
