<?php

/**
 * The same with a Worker. Returning confirms a task, and a dead worker's tasks come back with no repair job.
 */

declare(strict_types=1);

$queue = new Rq\Queue((string) getenv('RQ_STORE'), 'invoices', lease: 0.5);
$queue->addMessages([['invoice' => 1], ['invoice' => 2], ['invoice' => 3]]);

if (pcntl_fork() === 0) {
    $task = $queue->getTask();
    echo 'a worker is killed while it holds invoice ', $task?->getBody()['invoice'], "\n";
    exec('kill -9 ' . getmypid());
}
pcntl_wait($status);

$sent = [];
$worker = new Rq\Worker(maxTasks: 3);
$worker->handle($queue, function (Rq\Task $task) use (&$sent): void {
    $sent[] = $task->getBody()['invoice'];
});
$worker->run();

sort($sent);
echo 'another sends invoices ', implode(', ', $sent), "\n";
