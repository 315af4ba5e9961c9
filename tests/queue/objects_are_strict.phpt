--TEST--
rq's objects cannot be made empty, made twice, cloned, serialized or given new properties
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\Stats;
use Rq\Task;
use Rq\TaskInfo;
use Rq\TaskList;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages([1, 2]);
$list = $queue->getTaskList(1);
$message = new Message('body');
$worker = new Worker(untilEmpty: true);

foreach ([$queue, $list, $list->getTask(), $message, $worker] as $object) {
    $class = new ReflectionClass($object);
    check($class->isFinal());
    throws(ReflectionException::class, 'constructor', $class->newInstanceWithoutConstructor(...));
    throws(Error::class, 'clone', fn () => clone $object);
    throws(Exception::class, 'not allowed', fn () => serialize($object));
    $forged = sprintf('O:%d:"%s":0:{}', strlen($class->name), $class->name);
    throws(Exception::class, 'not allowed', fn () => unserialize($forged));
    throws(Error::class, 'dynamic property', fn () => $object->extra = 1);
    contains($class->name, print_r($object, true));
}
foreach ([Task::class, TaskList::class, Stats::class, TaskInfo::class] as $class) {
    throws(Error::class, $class, fn () => new $class());
}
check($queue != new Queue($url, 'other') && $message != new Message('other'), 'that different objects differ');

throws(Error::class, '', fn () => $queue->__construct($url, 'other'));
throws(Error::class, '', fn () => $message->__construct('other'));
throws(Error::class, '', fn () => $worker->__construct(maxTasks: 1));
same(['jobs', 'body', 1], [$queue->getName(), $message->getBody(), $worker->handle($queue, 'is_object')->run()]);

foreach (['Connection', 'Server', 'QueueFull', 'LeaseLost', 'Lock', 'Timeout'] as $kind) {
    same('Rq\Exception', get_parent_class("Rq\\{$kind}Exception"));
}
same('RuntimeException', get_parent_class('Rq\Exception'));
echo "ok\n";
?>
--EXPECT--
ok
