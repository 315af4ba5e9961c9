--TEST--
Removed tasks at the front do not keep a batch lingering for ever
--FILE--
<?php

use Rq\{Message, Queue, TaskList, Worker};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
foreach ([[1, []], [30, []], [30, ['kept']]] as $number => [$removed, $rest]) {
    $queue = new Queue($url, "jobs $number");
    $queue->addMessages(array_map(fn ($id) => new Message('removed', id: "$id"), range(1, $removed)));
    $queue->addMessages($rest);
    array_map(fn ($id) => check($queue->remove("$id")), range(1, $removed));
    $rest ? wait_until(fn () => $queue->getStats()->oldestAge > 0, 'an age') : same(0.0, $queue->getStats()->oldestAge);

    $seen = [];
    $began = microtime(true);
    (new Worker(untilEmpty: true, maxTime: PATIENCE))->handle($queue, function (TaskList $list) use (&$seen) {
        $seen = bodies($list);
    }, batch: 100, linger: 0.05)->run();
    same($rest, $seen);
    check(microtime(true) - $began < PATIENCE, 'returning before maxTime');
}
echo "ok\n";
?>
--EXPECT--
ok
