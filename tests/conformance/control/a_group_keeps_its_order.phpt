--TEST--
When the head of a group fails or its worker dies, the group keeps its order and others go on
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';
require __DIR__ . '/../leftovers.inc';

$url = store();
$queue = new Queue($url, 'events');
$next = fn () => $queue->getTaskList(1, PATIENCE)->getTask();
$othersGoOn = function () use ($queue) {
    $queue->addMessages([new Message('b1', group: 'b'), new Message('b2', group: 'b')]);
    same(['b1', 'b2'], take_all($queue));
};
foreach (['a1' => 0, 'a2' => 100, 'a3' => -100] as $id => $priority) {
    $queue->addMessage(new Message($id, priority: $priority, id: $id, group: 'a'));
}
same(['a2', 'a3'], bodies_in($queue, State::Blocked));

$task = $next();
$othersGoOn();
$task->fail('backs off', delay: 3600);
$othersGoOn();
$queue->retry('a1');
$next()->release(3600);
$othersGoOn();
$queue->retry('a1');

crash_on_next($url, 'events');
$task = $next();
same(['a1', 4], [$task->getBody(), $task->getRuns()]);

$task->fail('for good', retry: false);
$queue->retry('a1');
same(['a2', 'a3', 'a1'], take_all($queue));

$queue->addMessages([new Message('head', 3600, id: 'head', group: 'a'), new Message('behind', group: 'a')]);
$othersGoOn();
$queue->remove('head');
same(['behind'], take_all($queue));
same([], leftovers($url));
echo "ok\n";
?>
--EXPECT--
ok
