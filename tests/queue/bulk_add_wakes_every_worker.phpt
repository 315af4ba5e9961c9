--TEST--
One bulk add gives work to fifty waiting workers, and a woken worker that dies holds up nobody
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'jobs');
spawn(function () use ($url) {
    for ($i = 1; $i < 50 && pcntl_fork(); $i++) {
    }
    (new Worker(prefetch: 1))->handle(new Queue($url, 'jobs'), function (Task $task) {
        note(getmypid());
        sleep(100);
    })->run();
});
wait_until(fn () => redis()->info('blocked_clients') === '50', 'fifty workers to wait');
$queue->addMessages(range(1, 50));
wait_until(fn () => count(array_unique(notes())) === 50, 'each worker to have a task');

$waiter = fn () => spawn(fn () => print((new Queue($url, 'other'))->getTask(INF)->getBody()));
$doomed = $waiter();
wait_until(fn () => redis()->info('blocked_clients') === '1', 'the first waiter');
$doomed->freeze();
$survivor = $waiter();
wait_until(fn () => (new Queue($url, 'other'))->getStats()->workers === 2, 'the second waiter');
(new Queue($url, 'other'))->addMessage('taken');
$doomed->kill();
same('taken', $survivor->finish());
echo "ok\n";
?>
--EXPECT--
ok
