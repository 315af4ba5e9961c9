--TEST--
An id refuses a duplicate for as long as its record exists
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';

$queue = new Queue(store(), 'once');
$add = fn ($body, ...$options) => $queue->addMessage(new Message($body, ...$options, id: 'a'));

same([true, false], [$add('first'), $add('while ready')]);
$task = $queue->getTask();
same(['a', 'first', false], [$task->getId(), $task->getBody(), $add('while running')]);
$task->release(3600);
same(false, $add('while delayed'));
$queue->retry('a');
same(['first'], take_all($queue));
same(null, $queue->find('a'));

same(true, $add('kept', keep: 3600));
same(['kept'], take_all($queue));
same([State::Done, false], [$queue->find('a')->state, $add('while kept')]);
same(true, $queue->remove('a'));

same(true, $add('kept briefly', keep: 0.05));
same(['kept briefly'], take_all($queue));
wait_until(fn () => $queue->find('a') === null, 'the record to expire');
same(true, $add('afterwards'));

$ids = ['b', 'a', 'b', 'B', '0', '00', "nul\0\xff", '导出', 'b '];
same(7, $queue->addMessages(array_map(fn ($id) => new Message($id, id: $id), $ids)));
same(['afterwards', 'b', 'B', '0', '00', "nul\0\xff", '导出', 'b '], take_all($queue));
echo "ok\n";
?>
--EXPECT--
ok
