--TEST--
Handlers and destructors may call back into the Worker and the Queue
--FILE--
<?php

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', maxAttempts: 1);
$queue->addMessages(['run', 'nested', 'inner', 'result', 'exception']);
$addsWhenDestroyed = fn () => new class ($queue) extends Exception {
    public function __construct(private Queue $queue)
    {
    }

    public function __destruct()
    {
        $this->queue->addMessage('from a destructor');
    }
};

$seen = [];
$worker = new Worker(untilEmpty: true, prefetch: 1, onError: fn () => null);
$worker->handle($queue, function (Task $task) use ($worker, $queue, $addsWhenDestroyed, &$seen) {
    return match ($seen[] = $task->getBody()) {
        'run' => throws(Error::class, 'running', $worker->run(...)),
        'nested' => same(['inner'], drain($queue, 1)),
        'result' => $addsWhenDestroyed(),
        'exception' => throw $addsWhenDestroyed(),
        default => null,
    };
})->run();
same(['run', 'nested', 'result', 'exception', 'from a destructor', 'from a destructor'], $seen);
same(['dead' => 1], counts($queue));

// Turning an error into text runs PHP too.
$queue->addMessage('settled meanwhile');
$task = $queue->getTask();
$task->fail(new class ($task) extends Exception {
    public function __construct(Task $task)
    {
        $this->message = new class ($task) {
            public function __construct(private Task $task)
            {
            }

            public function __toString(): string
            {
                return (string) $this->task->confirm();
            }
        };
    }
});
$stats = $queue->getStats();
same([0, 8], [$stats->running, $stats->confirmed + $stats->dead]);
echo "ok\n";
?>
--EXPECT--
ok
