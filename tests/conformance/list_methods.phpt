--TEST--
A TaskList gives its open tasks in order, and settles them one by one or together
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', backoff: [3600]);
$empty = $queue->getTaskList();
same([0, null, [], 0, 0], [count($empty), $empty->getTask(), [...$empty], $empty->confirmAll(), $empty->release()]);

$queue->addMessages(range(1, 110));
$list = $queue->getTaskList();
same([100, 100, $queue], [count($list), $list->getLength(), $list->getQueue()]);
same($list->getTask(), $list->getTask());

$tasks = [...$list];
same($list->getTask(), $tasks[0]);
$tasks[1]->confirm();
$tasks[3]->fail('later');
same(1, $list->getTask()->getBody());
$tasks[0]->confirm();
same([3, 97], [$list->getTask()->getBody(), count($list)]);

$other = $queue->getTaskList(5);
check($list->getName() !== $other->getName(), 'that lists have names of their own');
same([5, 0], [$other->confirmAll(), $other->confirmAll()]);

same([97, 0, 0, null], [$list->release(), $list->release(), count($list), $list->getTask()]);
same([false, false], [$tasks[2]->isHeld(), $tasks[2]->confirm()]);
same([3, ...range(5, 100), ...range(106, 110)], drain($queue));
same(['delayed' => 1], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
