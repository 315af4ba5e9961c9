--TEST--
A wrong argument is refused, and the error names it
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessage('kept');
$task = $queue->getTask();
$handle = fn (...$options) => (new Worker())->handle($queue, 'is_object', ...$options);
$open = fn (...$options) => new Queue($url, 'jobs', ...$options);

$durations = [-1, NAN, INF];
$cases = [
    [fn (...$options) => new Message(1, ...$options), ['delay' => $durations, 'maxAttempts' => [0, -1]]],
    [fn ($name) => new Queue($url, $name), ['name' => ['', str_repeat('n', 100_000)]]],
    [$open, ['lease' => [0, ...$durations], 'maxAttempts' => [0], 'maxCrashes' => [0], 'maxLength' => [-1]]],
    [$open, ['backoff' => [[], [1, -1], [NAN]]]],
    [$queue->getTaskList(...), ['size' => [0, -1], 'wait' => [-1, NAN]]],
    [$queue->getTask(...), ['wait' => [-1, NAN]]],
    [$queue->repairTaskLists(...), ['seconds' => [-1, NAN]]],
    [fn (...$options) => $queue->list(State::Ready, ...$options), ['offset' => [-1], 'limit' => [-1]]],
    [$task->release(...), ['delay' => $durations]],
    [fn ($delay) => $task->fail('no', delay: $delay), ['delay' => $durations]],
    [$task->setProgress(...), ['fraction' => [-0.1, 1.1, NAN]]],
    [fn (...$options) => new Worker(...$options), ['maxTasks' => [-1], 'maxTime' => [-1, NAN], 'maxMemory' => [-1]]],
    [fn (...$options) => new Worker(...$options), ['prefetch' => [0, -1]]],
    [$handle, ['batch' => [0, -1], 'weight' => [0, -1]]],
    [fn ($linger) => $handle(batch: 10, linger: $linger), ['linger' => $durations]],
];
foreach ($cases as [$call, $arguments]) {
    foreach ($arguments as $name => $values) {
        foreach ($values as $value) {
            throws(ValueError::class, "\$$name", fn () => $call(...[$name => $value]));
        }
    }
}

throws(Error::class, '$backoff', fn () => $open(backoff: ['soon']));
throws(ValueError::class, '$linger', fn () => $handle(linger: 1));
throws(TypeError::class, '$store', fn () => new Queue([], 'jobs'));
throws(TypeError::class, '$messages', fn () => $queue->addMessages('one'));
throws(TypeError::class, '$handler', fn () => (new Worker())->handle($queue, 'no such function'));
throws(Error::class, 'handle', fn () => (new Worker())->run());

same([true, []], [$task->confirm(), counts($queue)]);
echo "ok\n";
?>
--EXPECT--
ok
