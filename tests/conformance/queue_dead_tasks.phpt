--TEST--
Dead tasks can be found, listed, retried and removed
--FILE--
<?php

use Rq\Queue;
use Rq\State;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', maxAttempts: 1);
$queue->addMessages(range(0, 1204));
$ids = [];
work_through($queue, function (Task $task) use (&$ids) {
    $ids[] = $task->getId();
    throw new DomainException("row {$task->getBody()} is bad");
});
same(['dead' => 1205], counts($queue));

$info = $queue->find($ids[7]);
same([$ids[7], State::Dead, 7, 1, 0], [$info->id, $info->state, $info->body, $info->attempts, $info->crashes]);
contains('DomainException', $info->error);
contains('row 7 is bad', $info->error);
same('dead', json_decode(json_encode($info))->state);
throws(Error::class, 'readonly', fn () => $info->body = 8);

same(50, count($queue->list(State::Dead)));
$pages = array_map(fn ($offset) => bodies($queue->list(State::Dead, $offset, 500)), [0, 500, 1000, 1500]);
same([500, 500, 205, 0], array_map('count', $pages));
same([], array_diff(range(0, 1204), ...$pages));

same([null, false, false], [$queue->find('none'), $queue->retry('none'), $queue->remove('none')]);
same([true, false, null], [$queue->remove($ids[0]), $queue->remove($ids[0]), $queue->find($ids[0])]);

same([true, false], [$queue->retry($ids[7]), $queue->retry($ids[7])]);
$task = $queue->getTask();
same([$ids[7], 7, 1], [$task->getId(), $task->getBody(), $task->getAttempt()]);
same(false, $queue->remove($ids[7]));
$task->confirm();

same([1203, 0], [$queue->retryAll(), $queue->retryAll()]);
same(['ready' => 1203], counts($queue));
same([0, 7], array_values(array_diff(range(0, 1204), drain($queue))));
echo "ok\n";
?>
--EXPECT--
ok
