--TEST--
Returning confirms a task, throwing fails it, and what the handler settled is left as it is
--FILE--
<?php

use Rq\Queue;
use Rq\State;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', backoff: [3600]);
$queue->addMessages(['null', 'false', 'throw', 'error', 'confirm, throw', 'fail', 'release']);

$reports = [];
$worker = new Worker(untilEmpty: true, onError: function (Throwable $error, ?Task $task) use (&$reports) {
    $reports[$task->getBody()] = $error::class;
});
same($worker, $worker->handle($queue, fn (Task $task) => match ($task->getBody()) {
    'null' => null,
    'false' => false,
    'throw' => throw new DomainException(),
    'error' => intdiv(1, 0),
    'confirm, throw' => $task->confirm() && throw new LogicException(),
    'fail' => $task->fail('for good', retry: false),
    'release' => $task->release(3600),
}));
same(7, $worker->run());

same(['throw' => 'DomainException', 'error' => 'DivisionByZeroError', 'confirm, throw' => 'LogicException'], $reports);
$attempts = array_column($queue->list(State::Delayed), 'attempts', 'body');
ksort($attempts);
same(['error' => 1, 'release' => 0, 'throw' => 1], $attempts);
same([['fail'], 3], [bodies($queue->list(State::Dead)), $queue->getStats()->confirmed]);

same(0, $worker->run());
$queue->addMessage('null');
same(1, $worker->run());
echo "ok\n";
?>
--EXPECT--
ok
