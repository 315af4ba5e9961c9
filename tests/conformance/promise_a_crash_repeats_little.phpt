--TEST--
A crash repeats only the task in hand when tasks take a millisecond, or with prefetch: 1
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$cases = ['slow' => [null, 1000], 'single' => [1, 0], 'slow after fast' => [null, 0]];
foreach ($cases as $name => [$prefetch, $microseconds]) {
    (new Queue($url, $name))->addMessages(range(1, 400));
    $worker = spawn(function () use ($url, $name, $prefetch, $microseconds) {
        $queue = new Queue($url, $name, lease: LEASE);
        (new Worker(prefetch: $prefetch))->handle($queue, function (Task $task) use ($name, $microseconds) {
            $task->getBody() === 300 && posix_kill(getmypid(), SIGKILL);
            $microseconds && usleep($microseconds);
            $name === 'slow after fast' && $task->getBody() === 299 && usleep(1000);
        })->run();
    });
    same(137, $worker->wait());
}

foreach (array_keys($cases) as $name) {
    $repeated = [];
    work_through_all(new Queue($url, $name), function (Task $task) use (&$repeated) {
        $repeated[] = $task->getBody();
    });
    sort($repeated);
    same(range(300, 400), $repeated, "$name:");
}
echo "ok\n";
?>
--EXPECT--
ok
