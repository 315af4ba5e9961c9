--TEST--
A Worker stopped past its lease reports the loss, and starts no more of that batch
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 3000));
$stale = spawn(function () use ($url) {
    $worker = new Worker(untilEmpty: true, onError: fn (Throwable $error) => print($error::class . "\n"));
    $worker->handle(new Queue($url, 'jobs', lease: LEASE), function (Task $task) use (&$stopped) {
        $stopped && print("started {$task->getBody()}\n");
        if ($task->getBody() === 2000) {
            $stopped = print("stopping\n");
            posix_kill(getmypid(), SIGSTOP);
        }
    })->run();
})->waitFor('stopping');

$taken = [];
work_through_all($queue, function (Task $task) use (&$taken) {
    $taken[] = $task->getBody();
});
same([], array_diff(range(2000, 3000), $taken));

$stale->thaw();
same("stopping\nRq\\LeaseLostException\n", $stale->finish());
same([[], 3000], [counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
