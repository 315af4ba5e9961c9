<?php

declare(strict_types=1);

use Rq\Queue;
use Rq\Task;
use Rq\Worker;

/** Takes Redis down for $seconds under three workers: one idle, one whose task ends meanwhile, one whose task goes on. */
function survives_an_outage(float $seconds): void
{
    $url = redis()->url();
    $workers = [];
    foreach (['idle', 'ends', 'goes on'] as $name) {
        (new Queue($url, $name))->addMessage('before');
        $workers[$name] = spawn(function () use ($url, $name) {
            $worker = new Worker(maxTasks: 2, onError: fn (Throwable $error) => note($error::class, $name));
            $worker->handle(new Queue($url, $name, lease: LEASE), function (Task $task) {
                echo $task->getBody(), "\n";
                $task->getBody() === 'before' && fgets(STDIN);
            })->run();
        })->waitFor('before');
    }
    $workers['idle']->send();
    wait_until(fn () => redis()->info('blocked_clients'), 'a worker to be idle');

    redis()->stop();
    $workers['ends']->send();
    wait_until(fn () => notes('idle') && notes('ends'), 'the workers to report');
    usleep((int) ($seconds * 1e6));
    redis()->start();
    stays_held(new Queue($url, 'goes on'), 1.5 * LEASE);
    $workers['goes on']->send();

    foreach ($workers as $name => $worker) {
        ($queue = new Queue($url, $name))->addMessage('after');
        same("before\nafter\n", $worker->finish(), "$name:");
        same([[], 2], [counts($queue), $queue->getStats()->confirmed]);
        same([], array_diff(notes($name), ['Rq\ConnectionException']));
        between(0, 15 + $seconds, count(notes($name)), 'reports:');
    }
}
