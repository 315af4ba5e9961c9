--TEST--
Tasks are listed in pages, retried, removed and cleared
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';
require __DIR__ . '/../leftovers.inc';

$url = store();
$queue = new Queue($url, 'mail:high');
$queue->addMessages(range(1, 2500));
while (count($list = $queue->getTaskList(1000))) {
    foreach ($list as $task) {
        $task->getBody() % 100 === 0 && $task->fail("error {$task->getBody()}", retry: false);
    }
    $list->confirmAll();
}
$dead = $queue->list(State::Dead);
same(25, count($dead));
same("error {$dead[0]->body}", $queue->find($dead[0]->id)->error);
same([true, false], [$queue->retry($dead[0]->id), $queue->retry($dead[0]->id)]);
same([true, false], [$queue->remove($dead[1]->id), $queue->remove($dead[1]->id)]);
same([23, 0, 24], [$queue->retryAll(), $queue->retryAll(), count($queue)]);
$running = $queue->getTaskList(24);

$queue->addMessages(array_map(fn ($n) => new Message($n, priority: -intdiv($n, 700), id: "id-$n"), range(0, 2499)));
$queue->addMessages(array_map(fn ($n) => new Message($n, delay: 1000 + $n), range(0, 2499)));
$queue->addMessages(array_map(fn ($n) => new Message($n, delay: 9000, group: 'g' . $n % 3), range(0, 2502)));
$page = fn ($state, ...$range) => array_column($queue->list($state, ...$range), 'body');
same(range(0, 49), $page(State::Ready));
same(range(1395, 1404), $page(State::Ready, 1395, 10));
same(range(2490, 2499), $page(State::Ready, 2490));
same(range(1395, 1404), $page(State::Delayed, 1395, 10));
same([], $page(State::Ready, 2500));
$blocked = [...$page(State::Blocked, 0, 900), ...$page(State::Blocked, 900, 900), ...$page(State::Blocked, 1800, 900)];
sort($blocked);
same(range(3, 2502), $blocked);
throws(ValueError::class, 'offset', fn () => $queue->list(State::Ready, -1));
throws(ValueError::class, 'limit', fn () => $queue->list(State::Ready, limit: -1));

$stats = $queue->getStats();
same([2500, 2503, 2500, 24, 0], [$stats->ready, $stats->delayed, $stats->blocked, $stats->running, $stats->dead]);
same([2475, 25], [$stats->confirmed, $stats->failed]);
same(2500, json_decode(json_encode($stats))->ready);
wait_until(fn () => $queue->getStats()->oldestAge > 0.01 && $queue->getStats()->longestRunning > 0.01, 'the ages');

throws(ValueError::class, 'unning', fn () => $queue->clear(State::Running));
same(7503, $queue->clear());
same(24, $running->confirmAll());
same([], leftovers($url));

(new Queue($url, '{x}'))->addMessage('');
same(['mail:high', '{x}'], Queue::names($url));
echo "ok\n";
?>
--EXPECT--
ok
