--TEST--
Adding, handling and failing tasks leaves no memory behind
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$round = function () use ($url) {
    $queue = new Queue($url, 'jobs', maxAttempts: 1);
    $queue->addMessages(array_map(fn ($i) => $i % 2 ? new Message(["row $i"]) : "row $i", range(1, 300)));
    throws(TypeError::class, '', fn () => $queue->addMessages([['stored'], [[$queue]]]));
    drain($queue, 50);
    $queue->getTask()->getMessage();
    $queue->getTaskList(5)->release();
    work_through($queue, fn (Task $task) => is_array($task->getBody()) && throw new Exception('no'));
    $queue->list(State::Dead);
    $queue->getStats();
    $queue->clear(State::Dead);
};
$after = function (int $rounds) use ($round) {
    array_map($round, range(1, $rounds));
    gc_collect_cycles();
    return memory_get_usage();
};

$before = $after(3);
between(-INF, 512, $after(20) - $before, 'bytes gained:');
echo "ok\n";
?>
--EXPECT--
ok
