<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\State;
use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Console\UsageError;
use Rq\Toolkit\Report\Text;

final class Clear implements Command
{
    public function usage(): Usage
    {
        $details = 'The states are ready, delayed and blocked unless you name others. Running tasks always stay.';

        return new Usage('QUEUE [STATE...]', 'Remove every task in some states', Usage::YES + Usage::JSON, $details);
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $states = array_map(Arguments::state(...), array_unique(array_slice($arguments->operands, 1)))
            ?: [State::Ready, State::Delayed, State::Blocked];
        if (in_array(State::Running, $states, true)) {
            throw new UsageError('Running tasks cannot be cleared');
        }
        $queue = $arguments->queues()->get($arguments->operands[0]);

        $counts = get_object_vars($queue->getStats());
        $parts = array_map(static fn (State $state): string => isset($counts[$state->value])
            ? number_format($counts[$state->value]) . " $state->value"
            : "all $state->value", $states);
        $terminal->confirm($arguments, 'remove ' . implode(', ', $parts) . " tasks from {$queue->getName()}");

        $count = $queue->clear(...$states);
        $terminal->result($arguments, 'Removed ' . Text::count($count, 'task') . '.', ['removed' => $count]);
        return Application::OK;
    }
}
