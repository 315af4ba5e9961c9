--TEST--
A task that outlasts its lease in sleep(), a read or a tight loop runs once
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', lease: LEASE);
$workers = [];
foreach (['sleep', 'read', 'loop'] as $way) {
    $queue->addMessage($way);
    $workers[] = spawn(function () use ($url) {
        (new Worker(maxTasks: 1))->handle(new Queue($url, 'jobs', lease: LEASE), function (Task $task) {
            echo "started\n";
            $task->getBody() === 'sleep' && sleep(3);
            $task->getBody() === 'read' && fgets(STDIN);
            for ($end = hrtime(true) + 3e9; $task->getBody() === 'loop' && hrtime(true) < $end;) {
            }
            check($task->isHeld());
        })->run();
    })->waitFor('started');
}

stays_held($queue, 3 * LEASE);
$workers[1]->send();
same(["started\n", "started\n", "started\n"], array_map(fn ($worker) => $worker->finish(), $workers));
same([[], 3], [counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
