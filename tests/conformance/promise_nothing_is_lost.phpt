--TEST--
Every task is done, though workers are killed, segfault, run out of memory or exit
--FILE--
<?php

use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 10_000));

foreach (['kill' => 137, 'segfault' => 139, 'memory' => 255, 'exit' => 3] as $end => $status) {
    $worker = spawn(function () use ($url, $end) {
        posix_setrlimit(POSIX_RLIMIT_CORE, 0, 0);
        $left = 300;
        work_through(new Queue($url, 'jobs', lease: LEASE), function (Task $task) use (&$left, $end) {
            $left-- || match ($end) {
                'kill' => posix_kill(getmypid(), SIGKILL),
                'segfault' => posix_kill(getmypid(), SIGSEGV),
                'memory' => str_repeat('x', 1 << 30),
                'exit' => exit(3),
            };
            note($task->getBody());
        });
    }, ['memory_limit' => '64M']);
    same($status, $worker->wait());
}

work_through_all($queue, fn (Task $task) => note($task->getBody()));
same([], array_diff(range(1, 10_000), notes()));
same([], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
