--TEST--
Objects that are still held at the end of a script, or at a fatal error, go quietly
--FILE--
<?php

use Rq\Queue;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
(new Queue($url, 'jobs'))->addMessages(range(1, 5000));

foreach (['return' => 0, 'fatal' => 255] as $end => $status) {
    $script = spawn(function () use ($url, $end) {
        $GLOBALS['knot'] = $knot = new stdClass();
        $knot->self = $knot;
        $knot->queue = new Queue($url, 'jobs');
        $knot->iterator = $knot->queue->getTaskList(3)->getIterator();
        $knot->worker = (new Worker(maxTasks: 100))->handle($knot->queue, fn () => $knot);
        $knot->worker->run();
        $knot->task = $knot->queue->getTask();
        register_shutdown_function(fn () => $knot->queue->addMessage('from shutdown') && print('added'));
        $end === 'fatal' && str_repeat('x', 1 << 30);
    }, ['memory_limit' => '64M', 'display_errors' => '0']);
    same([$status, 'added'], [$script->wait(), $script->output()]);
}
echo "ok\n";
?>
--EXPECT--
ok
