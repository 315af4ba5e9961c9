--TEST--
A Worker returns at maxTasks, maxTime, maxMemory or stop(), and leaves the rest ready
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$queue->addMessages(range(1, 3000));

same(777, (new Worker(maxTasks: 777))->handle($queue, fn () => null)->run());
same(['ready' => 2223], counts($queue));

$worker = new Worker();
same(723, $worker->handle($queue, fn (Task $task) => $task->getBody() === 1500 && $worker->stop())->run());
same(['ready' => 1500], counts($queue));

preg_match('/VmRSS:\s*(\d+)/', file_get_contents('/proc/self/status'), $resident);
$worker = new Worker(untilEmpty: true, maxMemory: $resident[1] * 1024 + (30 << 20));
$handled = $worker->handle($queue, function () use (&$ballast) {
    $ballast[] = str_repeat('x', 4 << 20);
})->run();
between(1, 10, $handled);
same(range(1501 + $handled, 3000), drain($queue));

$start = microtime(true);
same(0, (new Worker(maxTime: 0.2))->handle($queue, fn () => null)->run());
between(0.2, INF, microtime(true) - $start);

$queue->addMessages(['outlasts the limit', 'left']);
same(1, (new Worker(maxTime: 0.5))->handle($queue, fn () => usleep(500_000))->run());
same(['left'], drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
