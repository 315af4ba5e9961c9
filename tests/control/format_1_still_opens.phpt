--TEST--
A queue that was stored in format 1, with every kind of state, opens whole
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/clock.inc';
require __DIR__ . '/../conformance/control/tasks.inc';
require __DIR__ . '/../conformance/leftovers.inc';

// Users have queues like this one. If the test fails, mend the code: the dump, a command a line, never changes.
$server = redis_with_clock();
foreach (file(__DIR__ . '/format-1.txt', FILE_IGNORE_NEW_LINES) as $line) {
    $server->call(...array_map('rawurldecode', explode(' ', $line)));
}
set_clock('2027-01-01 00:00:10 UTC');
$queue = new Queue($server->url(), 'all');
$ready = ['urgent', 'text', ['n' => 1, 'x' => 1.0, 'bytes' => "\0\xff"], str_repeat('large', 4000), 'head', 'idle'];

same(['all'], Queue::names($server->url()));
$stats = $queue->getStats();
same([6, 3, 1, 1, 2], [$stats->ready, $stats->delayed, $stats->blocked, $stats->running, $stats->dead]);
same([2, 3], [$stats->confirmed, $stats->failed]);
same([true, 50, 1000, 60.0], [$stats->paused, $stats->concurrency, $stats->rate, $stats->per]);
same($ready, bodies_in($queue, State::Ready));
same(['backing off', 'delayed', 'debounced'], bodies_in($queue, State::Delayed));
same([State::Blocked, 'g'], [$queue->find('blocked')->state, $queue->find('blocked')->group]);
same([State::Running, 0.5], [$queue->find('running')->state, $queue->find('running')->progress]);
same([1, 'once'], [$queue->find('backing off')->attempts, $queue->find('backing off')->error]);
same(['for good', null], [$queue->find('dead')->error, $queue->find('removed')]);
same([['file' => 'a.csv'], false], [$queue->find('done')->result, $queue->addMessage(new Message('', id: 'done'))]);
same(strtotime('2027-01-01 01:00 UTC'), (int) $queue->getSchedules()['hourly']['dueAt']);

$queue->addMessage(new Message('replacement', 1800, debounce: 'key'));
$queue->resume();
same([...array_slice($ready, 0, -1), 'blocked', 'idle'], take_all($queue));
same(1, $queue->repairTaskLists(0));
same(['running'], take_all($queue));
same(2, $queue->retryAll());
same(['dead', 'dead without an id'], take_all($queue));

set_clock('2027-01-01 00:15 UTC');
$queue->getTaskList(1)->getTask()->fail('twice');
same([true, State::Dead], [$queue->find('backing off')->error === 'twice', $queue->find('backing off')->state]);

set_clock('2027-01-03 00:15 UTC');
same(['delayed', 'replacement', 'scheduled'], take_all($queue));
same([null, 1, true], [$queue->find('done'), $queue->clear(State::Dead), $queue->unschedule('hourly')]);
$queue->limit();
same([], leftovers($server->url()));
echo "ok\n";
?>
--EXPECT--
ok
