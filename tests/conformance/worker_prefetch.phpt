--TEST--
A Worker leases fast tasks in batches, and never more than prefetch
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$queue = new Queue(store(), 'jobs');
foreach ([1 => [1, 1], 5 => [2, 5], 0 => [6, INF]] as $prefetch => [$least, $most]) {
    $queue->addMessages(range(1, 3000));
    $running = [];
    $handler = function (Task $task) use ($queue, &$running) {
        $task->getBody() % 97 === 0 && $running[] = $queue->getStats()->running;
    };
    same(3000, (new Worker(untilEmpty: true, prefetch: $prefetch ?: null))->handle($queue, $handler)->run());
    between($least, $most, max($running), "with prefetch $prefetch, running tasks:");
}
echo "ok\n";
?>
--EXPECT--
ok
