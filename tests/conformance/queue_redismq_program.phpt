--TEST--
A program written for RedisMQ runs with a URL in place of its client
--FILE--
<?php

use Rq\Message;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'invoices');
for ($number = 1; $number <= 150; $number++) {
    $queue->addMessage(new Message(['number' => $number, 'note' => "Invoice $number"]));
}
$queue->addMessage(new Message('a plain string'));

$taskList = $queue->getTaskList(100);
same([100, 51], [$taskList->getLength(), $queue->getLength()]);
for ($number = 1; $number <= 40; $number++) {
    $task = $taskList->getTask();
    same(['number' => $number, 'note' => "Invoice $number"], $task->getMessage()->getBody());
    $task->confirm();
}
unset($task, $taskList);

$queue = new Queue($url, 'invoices');
same(0, $queue->repairTaskLists(60));
same(1, $queue->repairTaskLists(0));
same(111, $queue->getLength());

$taskList = $queue->getTaskList(1000);
for ($bodies = []; $task = $taskList->getTask(); $task->confirm()) {
    $bodies[] = $task->getMessage()->getBody();
}
same('a plain string', array_pop($bodies));
same(range(41, 150), array_column($bodies, 'number'));
same(0, $queue->repairTaskLists(0));
same([], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
