<?php

/**
 * Queues too large to take in one bite. These bound the work of a script; the benchmarks time it.
 */

declare(strict_types=1);

use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Task;

/** The most tasks that one script may move. */
const BITE = 2500;

/** Runs a worker with a small memory_limit until the queue is empty, and requires that it did $count tasks. */
function works_in_little_memory(string $url, string $name, int $count): void
{
    $worker = spawn(function () use ($url, $name, $count) {
        $done = 0;
        same([], work_through(new Queue($url, $name), function (Task $task) use (&$done) {
            $done += $task->getBody() !== null;
        }));
        same($count, $done);
    }, ['memory_limit' => '32M']);
    $worker->finish(200);
    same([], counts(new Queue($url, $name)));
}

function add_copies(Queue $queue, int $count, Message $message): void
{
    $queue->addMessages((function () use ($count, $message) {
        while ($count--) {
            yield $message;
        }
    })());
}

function bounded_when_all_fall_due(int $count): void
{
    $server = new RedisServer();
    $queue = new Queue($server->url(), 'due');
    add_copies($queue, $count, new Message('task', delay: 0.01));
    wait_until(fn () => count($queue) === $count, 'all to fall due');

    $server->call('CONFIG', 'RESETSTAT');
    same(1, $queue->getTaskList(1)->confirmAll());
    $moved = $count - $server->call('ZCARD', 'phprq:{due}:delayed');
    between(1, BITE * scripts_run($server), $moved, 'tasks moved:');
    between(1, 10, scripts_run($server), 'scripts run:');
    works_in_little_memory($server->url(), 'due', $count - 1);
    between($count / BITE, INF, scripts_run($server), 'scripts run:');
}

function bounded_when_all_are_asked_for(int $count): void
{
    $server = new RedisServer();
    $url = $server->url();
    add_copies(new Queue($url, 'many'), $count, new Message(str_repeat('x', 150)));

    $server->call('CONFIG', 'RESETSTAT');
    spawn(function () use ($url, $count) {
        $queue = new Queue($url, 'many');
        $done = 0;
        while ($confirmed = $queue->getTaskList($count)->confirmAll()) {
            $done += $confirmed;
        }
        same($count, $done);
    }, ['memory_limit' => '32M'])->finish(200);
    between($count / BITE, INF, scripts_run($server), 'scripts run:');
}

function bounded_when_bodies_are_large(int $count): void
{
    $server = new RedisServer(['slowlog-log-slower-than' => 0, 'slowlog-max-len' => 100_000]);
    $queue = new Queue($server->url(), 'large');
    add_copies($queue, $count, new Message(random_bytes(1 << 20)));

    // The log shows the length of each long argument.
    foreach ($server->call('SLOWLOG', 'GET', 100_000) as [3 => $words]) {
        preg_match_all('/\((\d+) more bytes\)$/m', implode("\n", $words), $lengths);
        between(0, 5 << 20, array_sum($lengths[1]), "bytes in one $words[0]:");
    }

    between(1, 32, count($list = $queue->getTaskList($count)), 'megabytes in one list:');
    $list->release();
    works_in_little_memory($server->url(), 'large', $count);
}

function bounded_when_results_are_large(int $count): void
{
    $server = new RedisServer();
    $queue = new Queue($server->url(), 'results');
    $messages = array_map(fn ($id) => new Message(null, id: "$id", keep: 3600), range(1, $count));
    $queue->addMessages($messages);
    same([], work_through($queue, fn () => random_bytes(1 << 20)));

    $server->call('CONFIG', 'RESETSTAT');
    same($count, count($queue->list(State::Done, limit: $count)));
    between($count / 2, INF, scripts_run($server), 'scripts that listed them:');

    $server->call('CONFIG', 'RESETSTAT');
    same([0, $count], [$queue->addMessages($messages), $queue->clear(State::Done)]);
    lacks('cmdstat_hget:', $server->call('INFO', 'commandstats'));
}

function bounded_when_messages_are_replaced(int $count): void
{
    $server = new RedisServer();
    add_copies(new Queue($server->url(), 'burst'), $count, new Message(null, delay: 3600, debounce: 'key'));
    between($count / 250, INF, scripts_run($server), 'scripts run:');
}

function scripts_run(RedisServer $server): int
{
    preg_match_all('/^cmdstat_eval\w*:calls=(\d+)/m', $server->call('INFO', 'commandstats'), $calls);
    return array_sum($calls[1]);
}
