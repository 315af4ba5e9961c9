<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Console\UsageError;
use Rq\Toolkit\Report\Text;

final class Retry implements Command
{
    public function usage(): Usage
    {
        $options = ['--all' => 'Retry every dead task'] + Usage::JSON;

        return new Usage('QUEUE [ID...]', 'Make dead or delayed tasks ready now', $options);
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $ids = array_unique(array_slice($arguments->operands, 1));
        if ($arguments->has('all') === ($ids !== [])) {
            throw new UsageError('Give either ids or --all');
        }
        $queue = $arguments->queues()->get($arguments->operands[0]);

        $missed = array_filter($ids, static fn (string $id): bool => !$queue->retry($id));
        foreach ($missed as $id) {
            $terminal->error("No task \"$id\" is dead, or delayed with an id of its own");
        }
        $count = $ids === [] ? $queue->retryAll() : count($ids) - count($missed);
        $terminal->result($arguments, 'Retried ' . Text::count($count, 'task') . '.', ['retried' => $count]);

        return $missed === [] ? Application::OK : Application::NOT_FOUND;
    }
}
