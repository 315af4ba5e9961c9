--TEST--
Each sqlite::memory: object has a store of its own, which its keeper reaches and a fork copies
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$queue = new Rq\Queue('sqlite::memory:', 'lines', lease: 1);
$queue->addMessage('held');
same(0, (new Rq\Queue('sqlite::memory:', 'lines'))->getLength());

$held = $queue->getTaskList(1);
same(null, $queue->getTask(2), 'after two leases,');

$queue->addMessage('waiting');
if (pcntl_fork() === 0) {
    $queue->addMessage('of the child');
    exit($queue->getLength());
}
pcntl_wait($status);
same(2, pcntl_wexitstatus($status));

same(['waiting'], drain($queue));
same(1, $held->confirmAll());

unset($queue, $held);
$descriptors = count(scandir('/proc/self/fd'));
$threads = count(scandir('/proc/self/task'));
foreach (range(1, 200) as $i) {
    $queue = new Rq\Queue('sqlite::memory:', 'lines');
    $queue->addMessage($i);
    same([$i], drain($queue));
}
unset($queue);
between(0, $descriptors, count(scandir('/proc/self/fd')), 'descriptors:');
wait_until(fn () => count(scandir('/proc/self/task')) <= $threads, 'the keepers to end');
echo "ok\n";
?>
--EXPECT--
ok
