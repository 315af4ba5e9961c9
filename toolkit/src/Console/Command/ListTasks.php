<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\State;
use Rq\TaskInfo;
use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Report\Text;

final class ListTasks implements Command
{
    public function usage(): Usage
    {
        return new Usage('QUEUE [STATE]', 'List the tasks in one state', [
            '--limit N' => 'How many; 50',
            '--offset N' => 'How many to skip',
        ] + Usage::JSON, 'STATE is ready, the default, or delayed, blocked, running, done or dead.');
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $state = Arguments::state($arguments->operands[1] ?? 'ready');
        $offset = $arguments->integer('offset', 0) ?? 0;
        $limit = $arguments->integer('limit') ?? 50;
        $tasks = $arguments->queues()->get($arguments->operands[0])->list($state, $offset, $limit);

        if ($arguments->has('json')) {
            $terminal->json(array_map(get_object_vars(...), $tasks));
        } elseif ($tasks === []) {
            $terminal->line("No $state->value tasks" . ($offset > 0 ? " past the first $offset." : '.'));
        } else {
            [$heading, $time] = match ($state) {
                State::Ready, State::Blocked => ['ADDED', 'addedAt'],
                State::Delayed => ['DUE', 'dueAt'],
                State::Running => ['STARTED', 'startedAt'],
                State::Done, State::Dead => ['FINISHED', 'finishedAt'],
            };
            $terminal->table(
                ['ID', $heading, 'ATTEMPTS', $state === State::Done ? 'RESULT' : 'BODY', 'ERROR'],
                array_map(fn (TaskInfo $task): array => $this->row($task, $task->$time), $tasks),
            );
        }
        return Application::OK;
    }

    /** @return list<string|int> */
    private function row(TaskInfo $task, ?float $time): array
    {
        $age = microtime(true) - (float) $time;

        return [
            $task->id,
            $time === null ? '-' : sprintf($age < 0 ? 'in %s' : '%s ago', Text::duration(abs($age))),
            $task->attempts,
            Text::preview($task->state === State::Done ? $task->result : $task->body, 60),
            Text::preview(explode("\n", (string) $task->error, 2)[0], 80),
        ];
    }
}
