--TEST--
A worker that waits for its turn between two tasks, while its batch is handed back, reports no lost lease
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$path = scratch('queue.db');
$queue = queue_in($path, '?timeout=30');
$queue->addMessages(range(1, 300));

$done = [];
$worker = new Rq\Worker(untilEmpty: true, onError: fn (Throwable $error) => fail($error->getMessage()));
$worker->handle($queue, function (Rq\Task $task) use ($path, &$done) {
    $done[] = $task->getBody();
    if ($task->getBody() % 100 === 50) {
        // Another process has the turn when this task returns, and keeps it for longer than a batch may last.
        flock($turn = fopen("$path-lock", 'r'), LOCK_EX);
        exec('sleep 0.2 >/dev/null 2>&1 &');
    }
})->run();
same(range(1, 300), $done);
echo "ok\n";
?>
--EXPECT--
ok
