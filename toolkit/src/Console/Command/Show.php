<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Report\Text;
use Rq\Toolkit\Store\NotFound;

final class Show implements Command
{
    public function usage(): Usage
    {
        $details = 'It finds a dead task, or one that was added with an id.';

        return new Usage('QUEUE ID', 'Show one task, with its whole body and error', Usage::JSON, $details);
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        [$name, $id] = $arguments->operands;
        $task = $arguments->queues()->get($name)->find($id)
            ?? throw new NotFound("$name has no task \"$id\" that is dead or was added with an id");

        $fields = get_object_vars($task);
        if ($arguments->has('json')) {
            $terminal->json($fields);
            return Application::OK;
        }
        foreach (array_filter($fields, static fn (mixed $value): bool => $value !== null) as $field => $value) {
            $text = match (true) {
                $value instanceof \BackedEnum => (string) $value->value,
                str_ends_with($field, 'At') => date('Y-m-d H:i:s T', (int) $value),
                default => Text::body($value),
            };
            $terminal->write(sprintf("%-12s%s\n", $field, str_replace("\n", "\n" . str_repeat(' ', 12), $text)));
        }
        return Application::OK;
    }
}
