<?php

declare(strict_types=1);

function queue_in(string $path, string $options = ''): Rq\Queue
{
    return new Rq\Queue("sqlite://$path$options", 'lines');
}

/** Takes and confirms all that is ready. */
function drain(Rq\Queue $queue): array
{
    $bodies = [];
    while (count($list = $queue->getTaskList(1000)) > 0) {
        foreach ($list as $task) {
            $bodies[] = $task->getBody();
        }
        $list->confirmAll();
    }
    return $bodies;
}

/** Runs SQL in SQLite's own shell. */
function sql(string $path, string $sql): string
{
    return trim((new Process(['sqlite3', '-cmd', '.timeout 30000', $path, $sql], ['LD_PRELOAD' => '']))->finish());
}

function check_whole(string $path): void
{
    same('ok', sql($path, 'PRAGMA integrity_check'));
}

function size_of(string $path): int
{
    clearstatcache();
    return filesize($path);
}
