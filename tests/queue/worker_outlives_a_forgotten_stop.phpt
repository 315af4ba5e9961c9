--TEST--
A store that forgets its count of stopWorkers() calls stops no Worker, and the next call does
--FILE--
<?php

use Rq\{Queue, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->stopWorkers();
$queue->stopWorkers();
$worker = spawn(function () use ($url) {
    (new Worker())->handle(new Queue($url, 'jobs'), fn (Task $task) => print("{$task->getBody()}\n"))->run();
    echo "stopped\n";
});
$queue->addMessage('before');
same('before', $worker->line());
wait_until(fn () => $queue->getStats()->confirmed === 1);

redis()->call('FLUSHALL');
$queue->addMessage('after');
same('after', $worker->line());
$queue->stopWorkers();
same('stopped', $worker->line());
echo "ok\n";
?>
--EXPECT--
ok
