--TEST--
What a handler settles during an outage stays settled that way, and uses no attempt
--FILE--
<?php

use Rq\{ConnectionException, Queue, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'api', maxAttempts: 1);
$queue->addMessages(['release', 'confirm']);

$handler = function (Task $task) {
    note($task->getBody());
    if ($task->getRuns() === 1) {
        redis()->stop();
        try {
            $task->{$task->getBody()}();
        } finally {
            redis()->start();
        }
    }
};
$onError = fn (Throwable $error) => same(ConnectionException::class, $error::class);
(new Worker(untilEmpty: true, prefetch: 1, onError: $onError))->handle($queue, $handler)->run();

$stats = $queue->getStats();
same([0, 0, 2], [$stats->failed, $stats->dead, $stats->confirmed]);
same(['release', 'release', 'confirm'], notes());
echo "ok\n";
?>
--EXPECT--
ok
