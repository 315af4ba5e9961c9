--TEST--
The id of a task that crashes, dies or is removed is never stuck
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';
require __DIR__ . '/../leftovers.inc';

$url = store();
$queue = new Queue($url, 'ids', maxCrashes: 2);
$add = fn ($body, ...$options) => $queue->addMessage(new Message($body, ...$options, id: 'a'));

$add('crashes once');
crash_on_next($url, 'ids');
$task = $queue->getTask(PATIENCE);
same(['crashes once', 1], [$task->getBody(), $queue->find('a')->crashes]);
$task->confirm();

same(true, $add('fails'));
$queue->getTask()->fail('no', retry: false);
same(State::Dead, $queue->find('a')->state);

same(true, $add('crashes for good'));
same(0, $queue->getStats()->dead);
crash_on_next($url, 'ids');
$strict = new Queue($url, 'ids', maxCrashes: 1);
wait_until(fn () => !$strict->getTask() && $queue->find('a')->state === State::Dead, 'the task to die');

$queue->addMessage(new Message('head', group: 'g', delay: 3600));
foreach ([[], ['delay' => 3600], ['priority' => 7], ['group' => 'g']] as $options) {
    same(true, $add('removed', ...$options));
    same([true, null], [$queue->remove('a'), $queue->find('a')]);
}
foreach ([[], ['delay' => 3600], ['group' => 'g']] as $options) {
    same(true, $add('cleared', ...$options));
    $queue->clear();
}
same(true, $add('debounced', delay: 3600, debounce: 'key'));
$queue->addMessage(new Message('in its place', delay: 3600, debounce: 'key'));

same(true, $add('last'));
same(['last'], take_all($queue));
same(1, $queue->clear());
same([], leftovers($url));
echo "ok\n";
?>
--EXPECT--
ok
