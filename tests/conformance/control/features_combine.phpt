--TEST--
A delayed, prioritised task with an id, in a group, on a limited queue does what each part says
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';

$queue = new Queue(store(), 'all');
$queue->limit(concurrency: 1);
$queue->addMessage(new Message('head', group: 'g'));
$message = new Message('all', delay: 0.2, priority: 9, id: 'all', keep: 3600, group: 'g');
$added = microtime(true);
same([true, false], [$queue->addMessage($message), $queue->addMessage($message)]);
$queue->addMessage('plain');

$head = $queue->getTaskList(10);
same([1, State::Blocked], [count($head), $queue->find('all')->state]);
same(null, $queue->getTask());
$head->confirmAll();

wait_until(fn () => count($queue) === 2, 'the delay to pass');
check(microtime(true) - $added >= 0.199, 'the delay');
same(['all', 'plain'], take_all($queue));
same([State::Done, false], [$queue->find('all')->state, $queue->addMessage($message)]);
echo "ok\n";
?>
--EXPECT--
ok
