<?php

/**
 * What the tests of queues and workers share.
 */

declare(strict_types=1);

use Rq\Queue;
use Rq\Task;
use Rq\TaskInfo;
use Rq\Worker;

/** Short enough to wait out, and long enough for a live holder to keep on a loaded machine. */
const LEASE = 1.0;

/** @param iterable<Task|TaskInfo> $tasks */
function bodies(iterable $tasks): array
{
    return array_map(fn ($task) => $task instanceof Task ? $task->getBody() : $task->body, [...$tasks]);
}

/** Takes and confirms every task that is ready, or the first $count as they come, and returns their bodies. */
function drain(Queue $queue, ?int $count = null): array
{
    $bodies = [];
    while (count($bodies) !== $count) {
        $list = $count ? $queue->getTaskList($count - count($bodies), PATIENCE) : $queue->getTaskList(1000);
        if (count($list) === 0) {
            break;
        }
        array_push($bodies, ...bodies($list));
        $list->confirmAll();
    }
    return $bodies;
}

/** How many tasks are in each state that has any. */
function counts(Queue $queue): array
{
    $states = array_flip(['ready', 'delayed', 'blocked', 'running', 'dead']);
    return array_filter(array_intersect_key(array_replace($states, (array) $queue->getStats()), $states));
}

/** Runs a Worker until the queue is empty, and returns the messages of the errors that it reported. */
function work_through(Queue $queue, callable $handler, mixed ...$handling): array
{
    $errors = [];
    $report = function (Throwable $error) use (&$errors) {
        $errors[] = $error->getMessage();
    };
    (new Worker(untilEmpty: true, onError: $report))->handle($queue, $handler, ...$handling)->run();
    return $errors;
}

/** The same, but it also waits for the tasks that dead or stopped workers hold. */
function work_through_all(Queue $queue, callable $handler): void
{
    wait_until(function () use ($queue, $handler) {
        same([], work_through($queue, $handler));
        return !array_intersect_key(counts($queue), ['ready' => 0, 'running' => 0]);
    }, 'every lease to end');
}

/** A process that holds a list of $size tasks of the queue "jobs", until it is killed. */
function holder(string $url, int $size): Process
{
    return spawn(function () use ($url, $size) {
        $list = (new Queue($url, 'jobs', lease: LEASE))->getTaskList($size, PATIENCE);
        echo 'holding ', count($list), "\n";
        fgets(STDIN);
    })->waitFor("holding $size\n");
}

/** Keeps asking for work for $seconds, as a rival consumer would, and requires that none comes. */
function stays_held(Queue $queue, float $seconds = 2.5 * LEASE): void
{
    same([], bodies($queue->getTaskList(100, $seconds)), 'tasks taken from their holder:');
}
