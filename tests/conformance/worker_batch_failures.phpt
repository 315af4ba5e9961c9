--TEST--
One bad row of a batch fails alone; when every row fails, most keep their attempts
--FILE--
<?php

use Rq\Queue;
use Rq\State;
use Rq\TaskList;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'one bad row', maxAttempts: 1);
$queue->addMessages(range(1, 20));
$done = [];
work_through($queue, function (TaskList $list) use (&$done) {
    in_array(7, bodies($list)) && throw new DomainException('row 7');
    array_push($done, ...bodies($list));
}, batch: 10);
same([[7], 19], [array_values(array_diff(range(1, 20), $done)), count($done)]);
same([['dead' => 1], [7]], [counts($queue), bodies($queue->list(State::Dead))]);

$queue = new Queue($url, 'database down', maxAttempts: 1, backoff: [3600]);
$queue->addMessages(range(1, 50));
work_through($queue, fn () => throw new RuntimeException('no database'), batch: 50);
$dead = $queue->getStats()->dead;
between(1, 5, $dead);
same(['delayed' => 50 - $dead, 'dead' => $dead], counts($queue));
same([0], array_unique(array_column($queue->list(State::Delayed), 'attempts')));

$queue = new Queue($url, 'settled by hand');
$queue->addMessages(range(1, 3));
work_through($queue, fn (TaskList $list) => $list->getTask()->fail('no', retry: false), batch: 3);
same([['dead' => 1], 2], [counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
