--TEST--
Ten workers fire each due time once, over changes of the clocks, and missed times collapse into one
--FILE--
<?php

use Rq\{Message, Queue, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/clock.inc';

$url = redis_with_clock()->url();
$queue = new Queue($url, 'cron');
$declare = fn () => $queue->schedule('nightly', '30 2 * * *', new Message('report', priority: 3), 'Europe/Berlin');
$dueAt = fn () => gmdate('Y-m-d H:i', (int) $queue->getSchedules()['nightly']['dueAt']);
$fired = 0;

// A worker asleep on its own clock cannot know that the server's has jumped, so a task is added to wake one.
$passTo = function (string $time, int $tasks, string $next) use ($queue, $dueAt, &$fired) {
    set_clock("$time UTC");
    $queue->addMessages(array_fill(0, 10, 'wake'));
    wait_until(fn () => $dueAt() === $next, "the next time to be $next");
    wait_until(fn () => ($stats = $queue->getStats())->ready + $stats->running === 0, 'the tasks');
    same($fired += $tasks, count(array_keys(notes(), 'report')), "by $time:");
};

set_clock('2030-03-29 12:00 UTC');
$declare();
set_clock('2030-03-30 01:31 UTC');
$declare();
same('2030-03-30 01:30', $dueAt(), 'a repeated call leaves a missed time:');

foreach (range(1, 10) as $_) {
    spawn(function () use ($url) {
        (new Worker())->handle(new Queue($url, 'cron', lease: 60), fn (Task $task) => note($task->getBody()))->run();
    });
}
wait_until(fn () => $queue->getStats()->workers === 10, 'the workers');
$passTo('2030-03-30 01:31', 1, '2030-03-31 01:30');
$passTo('2030-03-31 01:00', 0, '2030-03-31 01:30');
$passTo('2030-03-31 01:30', 1, '2030-04-01 00:30');
$passTo('2030-10-26 12:00', 1, '2030-10-27 00:30');
$passTo('2030-10-27 00:30', 1, '2030-10-28 01:30');
$passTo('2030-10-27 01:30', 0, '2030-10-28 01:30');
$passTo('2030-10-28 01:30', 1, '2030-10-29 01:30');
echo "ok\n";
?>
--EXPECT--
ok
