--TEST--
When the reply to a settle is lost, it takes effect once and is not reported as a lost lease
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\TaskList;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$proxy = new Proxy(redis());
$queue = new Queue($proxy->url(), 'jobs', lease: 3600, backoff: [3600]);
$queue->addMessages(range(1, 7));

$settles = [
    [1, fn (TaskList $list) => same(true, $list->getTask()->confirm()), []],
    [2, fn (TaskList $list) => same(2, $list->confirmAll()), []],
    [1, fn (TaskList $list) => $list->getTask()->fail('no'), ['delayed' => 1]],
    [1, fn (TaskList $list) => $list->getTask()->release(3600), ['delayed' => 2]],
];
foreach ($settles as $faults => [$size, $settle, $left]) {
    $list = $queue->getTaskList($size);
    $ready = count($queue);
    $proxy->cutReply($list->getName());
    $settle($list);
    same([$faults + 1, ['ready' => $ready, ...$left]], [$proxy->faults(), counts($queue)]);
}
same([3, 1], [$queue->getStats()->confirmed, $queue->getStats()->failed]);

$list = $queue->getTaskList(2);
$proxy->cutReply($list->getName());
same([2, [6, 7]], [$list->release(), drain($queue)]);

// A Worker settles one batch and leases the next in one exchange.
$exchange = sha1(scripts()['exchange']);
$queue->addMessages(range(1, 5000));
$ran = [];
$errors = work_through($queue, function (Task $task) use ($proxy, $exchange, &$ran) {
    $ran[] = $task->getBody();
    $task->getBody() % 500 === 1 && $proxy->cutReply($exchange);
});
same([range(1, 5000), []], [$ran, preg_grep('/lease/i', $errors)]);
same([['delayed' => 2], 5005], [counts($queue), $queue->getStats()->confirmed]);
between(10, 15, $proxy->faults());
echo "ok\n";
?>
--EXPECT--
ok
