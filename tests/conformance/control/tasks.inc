<?php

use Rq\{Queue, State};

/** Confirms tasks one by one until none is ready, and returns their bodies. */
function take_all(Queue $queue): array
{
    for ($bodies = []; $task = $queue->getTaskList(1)->getTask(); $task->confirm()) {
        $bodies[] = $task->getBody();
    }
    return $bodies;
}

function bodies_in(Queue $queue, State $state): array
{
    return array_column($queue->list($state, limit: 1000), 'body');
}

/** Has another process take the next task, under a short lease, and kills it. */
function crash_on_next(string $url, string $name): void
{
    spawn(function () use ($url, $name) {
        $list = (new Queue($url, $name, lease: 0.5))->getTaskList(1, PATIENCE);
        echo 'holding ', count($list), "\n";
        fgets(STDIN);
    })->waitFor('holding 1')->kill();
}
