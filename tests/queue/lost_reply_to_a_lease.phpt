--TEST--
When the reply to a lease is lost, no task is stranded or counted as a crash
--FILE--
<?php

use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$exchange = sha1(scripts()['exchange']);
foreach (['cutReply', 'swallowReply'] as $fault) {
    $proxy = new Proxy(redis());
    $queue = new Queue($proxy->url('?timeout=1'), $fault, lease: 3600);
    $queue->getTaskList();
    $queue->addMessages(range(1, 10));

    $proxy->$fault($exchange);
    $list = $queue->getTaskList(5);
    same([1, range(1, 5)], [$proxy->faults(), bodies($list)]);
    same(['ready' => 5, 'running' => 5], counts($queue));
    $list->confirmAll();

    $proxy->$fault($exchange, 20);
    $runs = [];
    work_through($queue, function (Task $task) use (&$runs) {
        $runs[] = [$task->getBody(), $task->getRuns()];
    });
    same([[6, 1], [7, 1], [8, 1], [9, 1], [10, 1]], $runs);
    same([2, []], [$proxy->faults(), counts($queue)]);
}
echo "ok\n";
?>
--EXPECT--
ok
