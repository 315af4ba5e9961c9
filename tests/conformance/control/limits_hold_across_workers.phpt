--TEST--
Limits on concurrency and rate hold across workers
--FILE--
<?php

use Rq\{Queue, Task, Worker};

require __DIR__ . '/../../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'api');
$queue->limit(concurrency: 2);
$queue->addMessages(range(1, 30));
$worker = function () use ($url) {
    (new Worker())->handle(new Queue($url, 'api'), function (Task $task) {
        note(1);
        wait_until(fn () => count(notes()) >= 2, 'a second task to start');
        usleep(2000);
        note(-1);
    })->run();
};
array_map('spawn', array_fill(0, 4, $worker));
wait_until(fn () => $queue->getStats()->confirmed === 30, 'the tasks');
$running = 0;
same(2, max(array_map(function ($change) use (&$running) {
    return $running += $change;
}, notes())));

$queue->limit(rate: 10, per: 0.2);
$stats = $queue->getStats();
same([null, 10, 0.2], [$stats->concurrency, $stats->rate, $stats->per]);
$began = microtime(true);
$queue->addMessages(range(1, 40));
wait_until(function () use ($queue, $began) {
    $confirmed = $queue->getStats()->confirmed - 30;
    between(0, 10 * (1 + floor((microtime(true) - $began) / 0.198)), $confirmed, 'tasks so far:');
    return $confirmed === 40;
}, 'the tasks');

$queue->limit(rate: 1, per: 3600);
$queue->addMessages(range(1, 5));
$queue->limit();
wait_until(fn () => $queue->getStats()->confirmed === 75, 'the lifted limit to let all through');

throws(ValueError::class, 'concurrency', fn () => $queue->limit(concurrency: 0));
throws(ValueError::class, 'rate', fn () => $queue->limit(rate: -1));
throws(ValueError::class, 'per', fn () => $queue->limit(rate: 1, per: 0));
echo "ok\n";
?>
--EXPECT--
ok
