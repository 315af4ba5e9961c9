--TEST--
A task that kills every worker ends dead, and its neighbours are done, even with maxCrashes: 1
--FILE--
<?php

use Rq\Queue;
use Rq\State;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 1000));

for ($kills = 0; true; $kills++) {
    between(0, 2, $kills, 'workers killed:');
    $worker = spawn(function () use ($url) {
        work_through_all(new Queue($url, 'jobs', lease: LEASE, maxCrashes: 1), function (Task $task) {
            $task->getBody() === 700 && posix_kill(getmypid(), SIGKILL);
            note($task->getBody());
        });
    });
    if ($worker->wait() === 0) {
        break;
    }
}

same([700], array_values(array_diff(range(1, 1000), notes())));
same(['dead' => 1], counts($queue));
[$dead] = $queue->list(State::Dead);
same([700, 1, 0], [$dead->body, $dead->crashes, $dead->attempts]);
contains('died', $dead->error);
echo "ok\n";
?>
--EXPECT--
ok
