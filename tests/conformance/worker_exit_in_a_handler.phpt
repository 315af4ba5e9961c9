--TEST--
exit() in a handler passes through run(), and is a crash rather than a failure
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessage('exits');

$worker = spawn(function () use ($url) {
    register_shutdown_function(fn () => print('shut down'));
    work_through(new Queue($url, 'jobs', lease: LEASE), fn () => exit(7));
    echo 'went on';
});
same([7, 'shut down'], [$worker->wait(), $worker->output()]);

$task = $queue->getTask(PATIENCE);
same(['exits', 1, 2], [$task->getBody(), $task->getAttempt(), $task->getRuns()]);
echo "ok\n";
?>
--EXPECT--
ok
