--TEST--
repairTaskLists() puts old lists back at the front and in order, even ones still held
--FILE--
<?php

use Rq\LeaseLostException;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 9));
$first = $queue->getTaskList(3);
$second = holder($url, 3);
[$one, $two] = [...$first];
$two->confirm();

same(0, $queue->repairTaskLists(3600));
same(2, $queue->repairTaskLists(0));
throws(LeaseLostException::class, '', $one->confirm(...));
same(false, $one->isHeld());
same([1, 3, 4, 5, 6, 7, 8, 9], drain($queue));

// What getTask() or a Worker holds is not a list.
$queue->addMessage(10);
$task = $queue->getTask();
same(0, $queue->repairTaskLists(0));
same(true, $task->confirm());
echo "ok\n";
?>
--EXPECT--
ok
