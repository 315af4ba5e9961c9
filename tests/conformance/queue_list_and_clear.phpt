--TEST--
list() pages through a state without taking anything, and clear() spares running tasks
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$queue->addMessages(['dead', 'running', ...range(0, 2499), new Message('delayed', 3600)]);
[$dead, $running] = [...$queue->getTaskList(2)];
$dead->fail('no', retry: false);

same(range(0, 49), bodies($queue->list(State::Ready)));
same([2498, 2499], bodies($queue->list(State::Ready, offset: 2498, limit: 10)));
same([], $queue->list(State::Ready, PHP_INT_MAX));
same([State::Ready], array_column($queue->list(State::Ready, limit: 1), 'state'));
contains((string) getmypid(), $queue->list(State::Running)[0]->holder);

same(1, $queue->clear(State::Delayed));
$queue->addMessage(new Message('delayed', 3600));
same(2501, $queue->clear());
same(['running' => 1, 'dead' => 1], counts($queue));
throws(ValueError::class, 'Running', fn () => $queue->clear(State::Dead, State::Running));
same(1, $queue->clear(State::Dead, State::Dead));
same(true, $running->confirm());
same([], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
