<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Report\Text;

final class Remove implements Command
{
    public function usage(): Usage
    {
        $details = 'It finds a dead task, or one that was added with an id and is not running.';

        return new Usage('QUEUE ID...', 'Remove tasks for good', Usage::YES + Usage::JSON, $details);
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $queue = $arguments->queues()->get($arguments->operands[0]);
        $ids = array_unique(array_slice($arguments->operands, 1));
        $terminal->confirm($arguments, 'remove ' . Text::count(count($ids), 'task') . " from {$queue->getName()}");

        $missed = array_filter($ids, static fn (string $id): bool => !$queue->remove($id));
        foreach ($missed as $id) {
            $terminal->error($queue->find($id) === null
                ? "No task \"$id\" is dead or was added with an id"
                : "The task \"$id\" is running, so it stays");
        }
        $count = count($ids) - count($missed);
        $terminal->result($arguments, 'Removed ' . Text::count($count, 'task') . '.', ['removed' => $count]);

        return $missed === [] ? Application::OK : Application::NOT_FOUND;
    }
}
