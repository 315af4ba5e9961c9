--TEST--
A batch handler gets lists of up to its size, and linger waits for one to fill
--FILE--
<?php

use Rq\Queue;
use Rq\TaskList;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 25));
$batches = [];
$collect = function (TaskList $list) use (&$batches) {
    $batches[] = bodies($list);
};
same(25, (new Worker(untilEmpty: true))->handle($queue, $collect, batch: 10)->run());
same([array_chunk(range(1, 25), 10), []], [$batches, counts($queue)]);

$queue->addMessage(1);
$lingering = spawn(function () use ($url) {
    $say = fn (TaskList $list) => print(implode(',', bodies($list)));
    (new Worker(maxTasks: 3))->handle(new Queue($url, 'jobs'), $say, batch: 3, linger: 3600)->run();
});
wait_until(fn () => $queue->getStats()->workers === 1, 'the worker to look');
$queue->addMessages([2, 3, 4]);
same('1,2,3', $lingering->finish());

// A list that does not fill comes once its first task has waited that long.
$batches = [];
$queue->clear();
$start = microtime(true);
$queue->addMessages([5, 6]);
(new Worker(untilEmpty: true))->handle($queue, $collect, batch: 3, linger: 0.2)->run();
same([[5, 6]], $batches);
between(0.199, INF, microtime(true) - $start);
echo "ok\n";
?>
--EXPECT--
ok
