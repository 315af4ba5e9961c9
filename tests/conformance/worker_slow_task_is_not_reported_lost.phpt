--TEST--
A slow task whose batch was handed back around it is confirmed without a false report of a lost lease
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$queue->addMessages(array_map(fn ($i) => new Message($i, id: "task $i"), range(1, 600)));

$errors = work_through($queue, function (Task $task) use ($queue) {
    $task->getBody() % 100 === 50 && wait_until(fn () => $queue->getStats()->running === 1, 'the rest to go back');
});
same([[], [], 600], [$errors, counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
