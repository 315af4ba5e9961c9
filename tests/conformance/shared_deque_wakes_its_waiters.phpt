--TEST--
Each value of a SharedDeque goes to exactly one of those that wait
--FILE--
<?php

use Rq\SharedDeque;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$deque = new SharedDeque($url, 'jobs');

$start = microtime(true);
same(null, $deque->removeLast(0.05));
check(microtime(true) - $start >= 0.05);

foreach (['removeFirst', 'removeLast', 'removeFirst', 'removeLast', 'removeFirst', 'removeLast'] as $end) {
    $waiters[] = spawn(function () use ($url, $end) {
        $deque = new Rq\SharedDeque($url, 'jobs');
        echo "waiting\n";
        note($deque->$end(PATIENCE));
    });
}
array_map(fn ($waiter) => $waiter->waitFor('waiting'), $waiters);

array_pop($waiters)->kill();
$deque->addFirst(1);
$deque->append([2, 3, 4, 5]);
array_map(fn ($waiter) => $waiter->finish(), $waiters);

$got = notes();
sort($got);
same([['1', '2', '3', '4', '5'], true], [$got, $deque->isEmpty()]);
echo "ok\n";
?>
--EXPECT--
ok
