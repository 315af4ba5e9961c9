--TEST--
A task that a limit or a pause holds back uses no attempt, and no worker spins
--FILE--
<?php

use Rq\{Queue, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$names = ['paused', 'full', 'spent'];
$queues = array_combine($names, array_map(fn ($name) => new Queue($url, $name), $names));
array_map(fn (Queue $queue) => $queue->addMessages(['first', 'held back']), $queues);
$queues['full']->limit(concurrency: 1);
$queues['spent']->limit(rate: 1, per: 3600);
$held = array_map(fn (Queue $queue) => $queue->getTaskList(1), $queues);
$held['spent']->confirmAll();
$queues['paused']->pause();

foreach ([...$names, ...$names] as $name) {
    spawn(function () use ($url, $name) {
        $queue = new Queue($url, $name, maxAttempts: 1);
        (new Worker())->handle($queue, fn (Task $task) => note("{$task->getAttempt()} {$task->getRuns()}"))->run();
    });
}
wait_until(fn () => redis()->info('blocked_clients') === '6', 'the workers to wait');

$calls = fn () => (int) substr(redis()->info('cmdstat_evalsha'), strlen('calls='));
[$before, $began] = [$calls(), microtime(true)];
usleep(500_000);
between(0, 6 * (2 + 4 * (microtime(true) - $began)), $calls() - $before, 'scripts run by six waiting workers:');
same([], notes());

$queues['paused']->resume();
$held['full']->confirmAll();
$queues['spent']->limit();
wait_until(fn () => count(notes()) === 3, 'the tasks');
same(['1 1', '1 1', '1 1'], notes());
echo "ok\n";
?>
--EXPECT--
ok
