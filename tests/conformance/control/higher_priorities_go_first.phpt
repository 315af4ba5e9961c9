--TEST--
Higher priorities go first, and one level is first in, first out
--FILE--
<?php

use Rq\{Message, Queue};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';

$queue = new Queue(store(), 'ranked');
mt_srand(4);
$bodies = array_map(fn ($n) => [mt_rand(-100, 100), $n], range(1, 1500));
$queue->addMessages(array_map(fn ($body) => new Message($body, priority: $body[0]), $bodies));
usort($bodies, fn ($a, $b) => $b[0] <=> $a[0]);

for ($taken = []; count($list = $queue->getTaskList(400)); $list->confirmAll()) {
    foreach ($list as $task) {
        $taken[] = $task->getBody();
    }
}
same($bodies, $taken);

$queue->addMessages([new Message('retried', priority: 5), new Message('released', priority: 4), 'plain']);
$queue->getTaskList(1)->getTask()->fail('once', delay: 3600);
$queue->getTaskList(2)->release();
$queue->addMessages([new Message('late', delay: 0.001, priority: 9), new Message('low', priority: -1)]);
wait_until(fn () => count($queue) === 4, 'the delay to pass');
same(['late', 'released', 'plain', 'low'], take_all($queue));

throws(ValueError::class, 'priority', fn () => new Message('', priority: 101));
throws(ValueError::class, 'priority', fn () => new Message('', priority: -101));
echo "ok\n";
?>
--EXPECT--
ok
