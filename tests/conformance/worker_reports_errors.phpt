--TEST--
Errors go to PHP's log by default, and what onError throws leaves run() with nothing lost
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', backoff: [3600]);
$handler = fn (Task $task) => $task->getBody() === 500 && throw new DomainException('bad row');

ini_set('error_log', scratch('errors'));
$queue->addMessage(500);
(new Worker(untilEmpty: true))->handle($queue, $handler)->run();
contains('bad row', file_get_contents(scratch('errors')));
contains('jobs', file_get_contents(scratch('errors')));

$queue->addMessages(range(1, 1000));
$worker = new Worker(onError: fn (Throwable $error) => throw new LogicException('giving up', previous: $error));
throws(LogicException::class, 'giving up', $worker->handle($queue, $handler)->run(...));
same(['ready' => 500, 'delayed' => 2], counts($queue));
same(range(501, 1000), drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
