--TEST--
A debounce key replaces its message while that is still delayed
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';
require __DIR__ . '/../leftovers.inc';

$url = store();
$queue = new Queue($url, 'index');
$add = fn ($body, $delay, $key = 'page') => same(true, $queue->addMessage(new Message($body, $delay, debounce: $key)));

$add(str_repeat('large', 100_000), 1000);
$add('other', 2000, 'other page');
$add('second', 3000);
same(['other', 'second'], bodies_in($queue, State::Delayed));

$add('third', 0.001);
wait_until(fn () => count($queue) === 1, 'the delay to pass');
$add('fourth', 1000);
$task = $queue->getTaskList(1)->getTask();
same('third', $task->getBody());

$task->fail('a backoff is no debounce', delay: 4000);
$add('fifth', 3000);
same(['other', 'fifth', 'third'], bodies_in($queue, State::Delayed));

same(3, $queue->clear());
same([], leftovers($url));
throws(ValueError::class, 'delay', fn () => new Message('', debounce: 'page'));
echo "ok\n";
?>
--EXPECT--
ok
