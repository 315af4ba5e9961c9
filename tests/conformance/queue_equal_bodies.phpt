--TEST--
Two messages with the same body are two tasks, and a confirmation settles one
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$message = new Message('twin');
$queue->addMessages([$message, $message]);

[$first, $second] = [...$queue->getTaskList()];
check($first->getId() !== $second->getId(), 'that the ids differ');
$first->confirm();
$second->release();
same([$second->getId()], array_column($queue->list(State::Ready), 'id'));
same(['twin'], drain($queue));

$later = new Message('twin', delay: 0.01);
$queue->addMessages([$later, $later]);
same(['twin', 'twin'], drain($queue, 2));
echo "ok\n";
?>
--EXPECT--
ok
