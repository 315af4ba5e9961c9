--TEST--
Slow tasks are leased singly, and a slow one in a fast batch frees the rest while it runs
--FILE--
<?php

use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'slow');
$queue->addMessages(range(1, 5));
$running = [];
work_through($queue, function () use ($queue, &$running) {
    $running[] = $queue->getStats()->running;
    usleep(100_000);
});
same([1, 1, 1, 1, 1], $running);

foreach (['worker', 'own loop'] as $name) {
    $queue = new Queue($url, $name);
    $queue->addMessages(range(1, 5000));
    $consumer = spawn(function () use ($url, $name) {
        $queue = new Queue($url, $name, lease: 3600);
        $handler = fn (Task $task) => $task->getBody() === 2500 && printf("stuck\n") && fgets(STDIN);
        $name === 'worker' && same([], work_through($queue, $handler));
        for (; $task = $queue->getTask(); $task->confirm()) {
            $handler($task);
        }
    })->waitFor('stuck');

    wait_until(fn () => counts($queue) === ['ready' => 2500, 'running' => 1], "the $name to hand back");
    same(2499, $queue->getStats()->confirmed);
    same(range(2501, 5000), drain($queue));
    $consumer->send();
    $consumer->finish();
    same([[], 5000], [counts($queue), $queue->getStats()->confirmed]);
}
echo "ok\n";
?>
--EXPECT--
ok
