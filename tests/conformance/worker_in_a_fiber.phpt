--TEST--
A handler may suspend its Fiber, and a Fiber dropped there loses nothing
--FILE--
<?php

use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$fibers = [];
foreach (['a', 'b'] as $name) {
    ($queue = new Queue($url, $name, lease: LEASE))->addMessages(["{$name}1", "{$name}2"]);
    $fibers[] = new Fiber(fn () => work_through($queue, fn (Task $task) => Fiber::suspend($task->getBody())));
}
[$a, $b] = $fibers;
same(['a1', 'b1', 'a2', 'b2'], [$a->start(), $b->start(), $a->resume(), $b->resume()]);
$a->throw(new DomainException('from outside'));
same(['from outside'], $a->getReturn());

unset($fibers, $b);
same(['b2'], drain($queue, 1));
echo "ok\n";
?>
--EXPECT--
ok
