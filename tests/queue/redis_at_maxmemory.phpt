--TEST--
At maxmemory adds throw, while holders still renew and workers still drain
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\ServerException;
use Rq\State;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', lease: LEASE, maxAttempts: 2, backoff: [0]);
$queue->addMessages(['held', 'abandoned', ...range(1, 2000), new Message(2001, delay: 0.1)]);
$held = $queue->getTaskList(1);
$queue->getTaskList(1);
redis()->call('CONFIG', 'SET', 'maxmemory', 1);

throws(ServerException::class, 'maxmemory', fn () => $queue->addMessage('refused'));
throws(ServerException::class, 'maxmemory', fn () => $queue->addMessage(new Message('refused', delay: 1)));
throws(ServerException::class, 'maxmemory', fn () => $queue->addMessages([str_repeat('refused', 100_000)]));

$done = [];
$handler = function (Task $task) use (&$done) {
    $task->getBody() === 7 && throw new Exception('always');
    $task->getBody() === 8 && $task->getAttempt() === 1 && throw new Exception('once');
    $done[] = $task->getBody();
};
(new Worker(maxTasks: 2004, onError: fn () => null))->handle($queue, $handler)->run();
same([7], array_values(array_diff(['abandoned', ...range(1, 2001)], $done)));

stays_held($queue, LEASE);
same(1, $held->confirmAll());
same([['dead' => 1], 1], [counts($queue), $queue->clear(State::Dead)]);
echo "ok\n";
?>
--EXPECT--
ok
