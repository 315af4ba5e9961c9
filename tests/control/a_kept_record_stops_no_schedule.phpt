--TEST--
A schedule with an id skips a time while its last run is unfinished, but not for the record that it kept
--FILE--
<?php

use Rq\{Message, Queue};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/clock.inc';

$queue = new Queue(redis_with_clock()->url(), 'cron', lease: 7 * 86400);
set_clock('2030-01-01 12:00 UTC');
$queue->schedule('nightly', '@daily', new Message('report', id: 'report', keep: 7 * 86400));

set_clock('2030-01-02 00:01 UTC');
$first = $queue->getTaskList(1, PATIENCE)->getTask();
set_clock('2030-01-03 00:01 UTC');
same(0, count($queue->getTaskList()), 'beside the first run:');
$first->confirm('first');
same('first', $queue->find('report')->result);

set_clock('2030-01-04 00:01 UTC');
$queue->getTaskList(1, PATIENCE)->getTask()->confirm('second');
same('second', $queue->find('report')->result);
same(false, $queue->addMessage(new Message('report', id: 'report')));
echo "ok\n";
?>
--EXPECT--
ok
