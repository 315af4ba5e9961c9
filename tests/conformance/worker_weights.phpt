--TEST--
Busy queues share a Worker by weight, and an empty one holds up no other
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$worker = new Worker(maxTasks: 400, prefetch: 1);
$handled = ['heavy' => 0, 'light' => 0, 'empty' => 0];
foreach (['heavy' => 3, 'light' => 1, 'empty' => 100] as $name => $weight) {
    $queue = new Queue($url, $name);
    $name === 'empty' || $queue->addMessages(array_fill(0, 1000, $name));
    $worker->handle($queue, function (Task $task) use ($queue, &$handled) {
        same([$queue, $queue->getName()], [$task->getQueue(), $task->getBody()]);
        $handled[$task->getBody()]++;
    }, weight: $weight);
}
same(400, $worker->run());
between(280, 320, $handled['heavy']);

// An idle worker wakes for any of its queues, on any store.
$second = store();
$idle = spawn(function () use ($url, $second) {
    $say = fn (Task $task) => print("{$task->getBody()}\n");
    $worker = (new Worker(maxTasks: 3))->handle(new Queue($url, 'a'), $say)->handle(new Queue($url, 'b'), $say);
    $worker->handle(new Queue($second, 'a'), $say)->run();
});
foreach ([[$url, 'b'], [$second, 'a'], [$url, 'a']] as $number => $where) {
    (new Queue(...$where))->addMessage($number);
    same("$number", $idle->line());
}
$idle->finish();
echo "ok\n";
?>
--EXPECT--
ok
