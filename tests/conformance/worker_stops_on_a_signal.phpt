--TEST--
SIGTERM or SIGINT ends a wait, or lets the task finish with its sleep whole; a second ends the process
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$start = fn (string $name) => spawn(function () use ($url, $name) {
    echo 'handled ' . (new Worker())->handle(new Queue($url, $name), function (Task $task) {
        echo "started\n";
        $start = microtime(true);
        usleep($task->getBody());
        between($task->getBody() / 1e6, INF, microtime(true) - $start, 'seconds asleep:');
        fgets(STDIN);
    })->run();
});

foreach ([SIGTERM, SIGINT] as $signal) {
    $queue = new Queue($url, "idle $signal");
    $worker = $start("idle $signal");
    wait_until(fn () => $queue->getStats()->workers === 1, 'the worker to wait');
    $worker->signal($signal);
    same('handled 0', $worker->finish());

    $queue = new Queue($url, "busy $signal");
    $queue->addMessages([500_000, 0]);
    $worker = $start("busy $signal")->waitFor('started');
    $worker->signal($signal);
    $worker->send();
    same("started\nhandled 1", $worker->finish());
    same(['ready' => 1], counts($queue));
}

(new Queue($url, 'stuck'))->addMessage(0);
$worker = $start('stuck')->waitFor('started');
wait_until(function () use ($worker) {
    $worker->signal(SIGTERM);
    return !$worker->isRunning();
}, 'a second signal to end the worker');
same(128 + SIGTERM, $worker->wait());
echo "ok\n";
?>
--EXPECT--
ok
