--TEST--
A Task is settled once, and counts failures apart from releases
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', backoff: [0]);
$queue->addMessage(['a' => 1]);

$task = $queue->getTask();
$id = $task->getId();
same([['a' => 1], ['a' => 1]], [$task->getBody(), $task->getMessage()->getBody()]);
same([$queue, true, 1, 1], [$task->getQueue(), $task->isHeld(), $task->getAttempt(), $task->getRuns()]);
$task->setProgress(0.5);
$task->release();
same([false, false], [$task->isHeld(), $task->confirm()]);

$task = $queue->getTask();
same([$id, 1, 2], [$task->getId(), $task->getAttempt(), $task->getRuns()]);
$task->fail(new RuntimeException('no'));

$task = $queue->getTask(PATIENCE);
same([$id, 2, 3], [$task->getId(), $task->getAttempt(), $task->getRuns()]);
same([true, false, false], [$task->confirm(), $task->confirm(), $task->isHeld()]);
same([['a' => 1], []], [$task->getBody(), counts($queue)]);

foreach ([fn ($task) => $task->release(0.2), fn ($task) => $task->fail('no', delay: 0.2)] as $postpone) {
    $queue->addMessage('postponed');
    $start = microtime(true);
    $postpone($queue->getTask());
    same(['postponed'], drain($queue, 1));
    between(0.199, INF, microtime(true) - $start);
}

// A message can go on to another queue.
$next = new Queue(store(), 'next');
$next->addMessage($task->getMessage());
same([['a' => 1]], drain($next));
echo "ok\n";
?>
--EXPECT--
ok
