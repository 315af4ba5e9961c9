--TEST--
A failed task backs off step by step, and is dead after its last attempt
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', maxAttempts: 4, backoff: [0.05, 0.15]);
$queue->addMessage('flaky');
$failedAt = 0;
foreach ([0, 0.05, 0.15, 0.15] as $failures => $pause) {
    $task = $queue->getTask(PATIENCE);
    between($pause - 0.001, INF, microtime(true) - $failedAt);
    same($failures + 1, $task->getAttempt());
    $failedAt = microtime(true);
    $task->fail("failure $failures");
}
[$dead] = $queue->list(State::Dead);
same([4, 'failure 3', ['dead' => 1]], [$dead->attempts, $dead->error, counts($queue)]);

$queue = new Queue($url, 'own limits', maxAttempts: 3, backoff: [0]);
$queue->addMessages([new Message('once', maxAttempts: 1), 'thrice', new Message('five', maxAttempts: 5), 'final']);
work_through($queue, fn (Task $task) => $task->fail('no', retry: $task->getBody() !== 'final'));
$attempts = array_column($queue->list(State::Dead), 'attempts', 'body');
asort($attempts);
same([1, 1, 3, 5], array_values($attempts));
same([3, 5], [$attempts['thrice'], $attempts['five']]);

$queue = new Queue($url, 'defaults');
$queue->addMessage('stubborn');
work_through($queue, fn (Task $task) => $task->fail('no', delay: 0));
same(20, $queue->list(State::Dead)[0]->attempts);
echo "ok\n";
?>
--EXPECT--
ok
