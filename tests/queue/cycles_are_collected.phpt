--TEST--
Cycles through a Message, a Worker, a list or its iterator are collected
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$queue = new Queue(store(), 'jobs');
$queue->addMessages(range(1, 10));

$ties = [
    'body' => fn ($knot) => new Message([$knot]),
    'handler' => fn ($knot) => (new Worker())->handle($queue, fn () => $knot),
    'onError' => fn ($knot) => new Worker(onError: fn () => $knot),
    'list' => fn () => [$list = $queue->getTaskList(2), $list->getTask(), $list->getTask()->getMessage()],
    'iterator' => fn () => [$iterator = $queue->getTaskList(2)->getIterator(), $iterator->current()],
    'task' => fn () => $queue->getTask(),
];
foreach ($ties as $name => $tie) {
    $knot = new stdClass();
    $knot->self = $knot;
    $knot->held = $tie($knot);
    $watched = WeakReference::create(is_array($knot->held) ? $knot->held[0] : $knot->held);
    gc_collect_cycles();
    check($watched->get() !== null, "that the $name outlives a collection while in use");
    unset($knot);
    gc_collect_cycles();
    same(null, $watched->get(), "$name:");
}
echo "ok\n";
?>
--EXPECT--
ok
