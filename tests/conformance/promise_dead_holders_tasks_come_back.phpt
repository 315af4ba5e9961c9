--TEST--
A dead holder's tasks come back at the front and in order, and not before its lease ends
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages([1, 2, 3]);
$start = microtime(true);
holder($url, 3)->kill();

$queue->addMessages(range(4, 6));
wait_until(function () use ($queue) {
    $list = $queue->getTaskList(1);
    $front = $list->getTask()->getBody();
    $list->release();
    return $front === 1;
}, 'the tasks to come back');
between(LEASE, INF, microtime(true) - $start);
same(range(1, 6), drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
