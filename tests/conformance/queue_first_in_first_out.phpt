--TEST--
Tasks come out in the order in which they were added, by whichever method
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
same(['jobs', 0, 0, null], [$queue->getName(), $queue->getLength(), count($queue), $queue->getTask()]);

same(true, $queue->addMessage(1));
same(true, $queue->addMessage(new Message(2)));
same(0, $queue->addMessages([]));
same(2, $queue->addMessages(['x' => 3, 'y' => new Message(4)]));
same(2, $queue->addMessages(new ArrayIterator([5, 6])));
same(9994, $queue->addMessages((fn () => yield from range(7, 10_000))()));
same([10_000, 10_000], [$queue->getLength(), count($queue)]);

// What getTask() has prefetched is not overtaken when the script turns to a list or a Worker.
$bodies = [];
foreach ([2500, 5000] as $until) {
    array_push($bodies, ...drain($queue, 10));
    for (; count($bodies) < $until; $task->confirm()) {
        $bodies[] = ($task = $queue->getTask())->getBody();
    }
}
work_through($queue, function (Task $task) use (&$bodies) {
    $bodies[] = $task->getBody();
});
same(range(1, 10_000), $bodies);
same([[], 10_000], [counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
