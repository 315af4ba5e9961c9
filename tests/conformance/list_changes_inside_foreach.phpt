--TEST--
A TaskList may be settled, nested or dropped inside its own foreach
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$queue->addMessages(range(1, 6));

$seen = [];
$list = $queue->getTaskList();
foreach ($list as $task) {
    $seen[] = $task->getBody();
    foreach ($list as $other) {
        $other->getBody() === $task->getBody() + 1 && $other->confirm();
    }
    $task->confirm();
}
same([1, 3, 5], $seen);

$queue->addMessages(range(1, 3));
foreach ($list = $queue->getTaskList() as $task) {
    same(3, $list->release());
    unset($list);
}
foreach ($queue->getTaskList() as $task) {
    $task->confirm();
}
same([], counts($queue));

throws(Error::class, 'reference', function () use ($queue) {
    $list = $queue->getTaskList();
    foreach ($list as &$task) {
    }
});
echo "ok\n";
?>
--EXPECT--
ok
