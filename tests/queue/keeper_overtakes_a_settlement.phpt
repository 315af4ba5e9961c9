--TEST--
When the keeper sends a task's result ahead of the Worker, the lease that it closes is not reported lost
--FILE--
<?php

use Rq\{Message, Queue, Task};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$queue->addMessages(array_map(fn ($i) => new Message($i, id: "$i", keep: 0.001), range(1, 180)));

// Quick tasks make the Worker prefetch. Large results then keep a settlement on its way for most of the time.
$large = random_bytes(1 << 20);
same([], work_through($queue, fn (Task $task) => $task->getBody() % 60 > 10 ? $large : null));
same([[], 180], [counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
