--TEST--
A signal handler runs during a wait, and may use the queue or throw
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
pcntl_async_signals(true);

pcntl_signal(SIGALRM, fn () => $queue->addMessage('from the handler'));
pcntl_alarm(1);
$task = $queue->getTask(INF);
same(['from the handler', true], [$task->getBody(), $task->confirm()]);

pcntl_signal(SIGALRM, fn () => throw new LogicException('enough'));
pcntl_alarm(1);
throws(LogicException::class, 'enough', fn () => $queue->getTaskList(wait: INF));

$queue->addMessage('after');
same(['after'], drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
