--TEST--
Observers hear what became of each task, also when its handler settles it and then throws
--FILE--
<?php

use Rq\{Queue, Task, TaskList, Worker};

require __DIR__ . '/../support/bootstrap.php';

function events(array $bodies, callable $handler, ?int $batch = null): array
{
    $queue = new Queue(store(), 'jobs', backoff: [3600]);
    $queue->addMessages($bodies);
    $events = [];
    (new Worker(untilEmpty: true))
        ->handle($queue, $handler, $batch)
        ->observe(function (string $event, $work, float $seconds, $error, int $count) use (&$events) {
            $events[] = trim("$event $count " . ($error instanceof Throwable ? $error->getMessage() : $error));
        })
        ->run();
    return $events;
}

same(['done 1', 'error 1 late', 'failed 1 late'], events(['confirmed', 'open'], function (Task $task) {
    $task->getBody() === 'confirmed' && $task->confirm();
    throw new Exception('late');
}));

$handler = function (TaskList $list) {
    if (count($list) === 3) {
        $list->getTask()->fail('bad row', retry: false);
        throw new Exception('late');
    }
};
same(['dead 1 bad row', 'failed 3 late', 'done 1', 'done 1'], events([1, 2, 3], $handler, 3));
echo "ok\n";
?>
--EXPECT--
ok
