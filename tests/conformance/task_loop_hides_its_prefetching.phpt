--TEST--
What getTask() has prefetched still counts as ready to the Queue that took it
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
function begun(string $name): Queue
{
    $queue = new Queue($GLOBALS['url'], $name);
    $queue->addMessages(array_map(fn ($n) => new Message($n, id: "$n"), range(1, 6)));
    $queue->getTask()->confirm();
    $queue->getTask()->confirm();
    return $queue;
}

$queue = begun('count');
for ($bodies = []; count($queue) > 0; $task->confirm()) {
    $bodies[] = ($task = $queue->getTask())->getBody();
}
same([3, 4, 5, 6], $bodies);

same(['ready' => 4], counts(begun('stats')));
same([3, 4, 5, 6], bodies(begun('list')->list(State::Ready)));
same(State::Ready, begun('find')->find('3')->state);
same(true, begun('remove')->remove('3'));

$queue = begun('clear');
same([4, null], [$queue->clear(), $queue->getTask()]);

$queue = begun('pause');
$queue->pause();
same(null, $queue->getTask());

$queue = begun('limit');
$open = $queue->getTask();
$queue->limit(concurrency: 1);
same(null, $queue->getTask());
same(true, $open->confirm());
echo "ok\n";
?>
--EXPECT--
ok
