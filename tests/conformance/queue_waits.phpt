--TEST--
A wait may outlast the I/O timeout, and ends when a task comes
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';

$url = store(['timeout' => 1]);
$queue = new Queue($url, 'jobs');
$waiters = [
    spawn(fn () => print((new Queue($url, 'one'))->getTask(INF)->getBody())),
    spawn(fn () => print((new Queue($url, 'many'))->getTaskList(10, INF)->getTask()->getBody())),
];

$start = microtime(true);
same(null, $queue->getTask(1.2));
same(0, count($queue->getTaskList(wait: 0.2)));
between(1.4, INF, microtime(true) - $start);

(new Queue($url, 'one'))->addMessage('a');
(new Queue($url, 'many'))->addMessage('b');
same(['a', 'b'], [$waiters[0]->finish(), $waiters[1]->finish()]);
echo "ok\n";
?>
--EXPECT--
ok
