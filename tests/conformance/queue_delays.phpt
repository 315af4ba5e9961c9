--TEST--
A delayed task comes no sooner than it is due, and in the order of due times
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$queue->addMessages([new Message('far', delay: 3600), new Message('dated', delay: new DateTime('+2 hours'))]);
$queue->addMessage(new Message('past', delay: new DateTimeImmutable('-1 day')));
same(['past'], drain($queue));
same([0, ['delayed' => 2]], [count($queue), counts($queue)]);
same(['far', 'dated'], bodies($queue->list(State::Delayed)));

$start = microtime(true);
$queue->addMessages([new Message('third', 0.4), new Message('first', 0.2), new Message('second', 0.2)]);
same(['first', 'second'], drain($queue, 2));
between(0.199, INF, microtime(true) - $start);
same(['third'], drain($queue, 1));
between(0.399, INF, microtime(true) - $start);

// A task that is due counts as ready, though no consumer has come for it.
$queue->addMessage(new Message('soon', 0.05));
wait_until(fn () => count($queue) === 1, 'the task to count as ready');
same(['ready' => 1, 'delayed' => 2], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
