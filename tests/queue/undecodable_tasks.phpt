--TEST--
A stored task that cannot be decoded goes to the dead tasks with its bytes, and the queue moves on
--FILE--
<?php

use Rq\Queue;
use Rq\State;
use Rq\Task;
use Rq\TaskInfo;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

final class Canary
{
    public function __wakeup()
    {
        fail('a class was loaded from the store');
    }
}

$queue = new Queue(store(), 'jobs');
$ready = 'phprq:{jobs}:ready:0';
$original = serialize(['padding']);
$consumers = [
    'list' => fn () => [...drain($queue), ...drain($queue)],
    'loop' => function () use ($queue) {
        for ($bodies = []; $task = $queue->getTask(); $task->confirm()) {
            $bodies[] = $task->getBody();
        }
        return $bodies;
    },
    'worker' => function () use ($queue) {
        work_through($queue, function (Task $task) use (&$bodies) {
            $bodies[] = $task->getBody();
        });
        return $bodies;
    },
];
foreach ($consumers as $name => $consume) {
    $queue->addMessages([1, ['padding'], ['padding'], 2]);
    $forged = [1 => str_pad('a:9:{i:0;', strlen($original), '!'), 2 => 'a:1:{i:0;O:6:"Canary":0:{}}'];
    foreach ($forged as $index => $bytes) {
        $element = str_replace($original, $bytes, redis()->call('LINDEX', $ready, $index));
        redis()->call('LSET', $ready, $index, substr_replace($element, pack('N', strlen($bytes)), 41, 4));
    }
    $foreign = ['{"job":"foreign"}', "\1short", str_repeat("\xFF", 100), ''];
    redis()->call('RPUSH', $ready, ...$foreign);
    $queue->addMessage(3);

    same([[1, 2, 3], ['dead' => 6]], [$consume(), counts($queue)], "$name:");
    $dead = $queue->list(State::Dead);
    same([], array_diff([...$forged, ...$foreign], bodies($dead)), "$name:");
    array_map(fn (TaskInfo $info) => contains('decode', $info->error), $dead);
    $queue->clear(State::Dead);
}

// Such bytes have no due time for a lingering batch to count from.
$queue->addMessage(4);
redis()->call('LPUSH', $ready, 'foreign');
same([], work_through($queue, fn () => null, batch: 10, linger: 0.01));
same(['dead' => 1], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
