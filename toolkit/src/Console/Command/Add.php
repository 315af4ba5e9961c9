<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Message;
use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Console\UsageError;
use Rq\Toolkit\Input\BadItem;
use Rq\Toolkit\Input\Interruption;
use Rq\Toolkit\Input\Lines;
use Rq\Toolkit\Input\Loader;
use Rq\Toolkit\Report\Text;
use Rq\Toolkit\Store\NotFound;

final class Add implements Command
{
    public function usage(): Usage
    {
        return new Usage('QUEUE [BODY...]', 'Add tasks from arguments, a file or standard input', [
            '--file PATH' => 'Add a task for each line of this file',
            '--format FORMAT' => 'text, or json to decode each body; json for a .jsonl or .ndjson file',
            '--encoding NAME' => 'The encoding of the file; UTF-8, or UTF-16 by its byte-order mark',
            '--from-line N' => 'Start at this line',
            '--delay TIME' => 'Make the tasks due after this long',
            '--priority N' => 'From -100 to 100; higher goes first',
            '--group NAME' => 'Run the tasks one at a time, in order',
            '--id ID' => 'Give a single task a record, and refuse a duplicate',
            '--keep TIME' => 'Keep that record for this long after the task is done',
            '--max-attempts N' => 'Failures before a task is dead',
            '--timeout TIME' => 'How long a task may run',
        ] + Usage::JSON, 'Without a BODY or --file, it reads standard input. Blank lines are skipped. '
            . 'At a bad line or Ctrl-C it stops, and says what was added and how to go on.');
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $name = $arguments->operands[0];
        $bodies = array_slice($arguments->operands, 1);
        $file = $arguments->text('file');
        $this->checkSource($arguments, $bodies);

        $format = $arguments->choice('format', ['text', 'json', 'jsonl'])
            ?? (preg_match('/\.(jsonl|ndjson)$/i', $file ?? '') ? 'json' : 'text');
        $from = $arguments->integer('from-line') ?? 1;
        $loader = new Loader($arguments->destination($name), $format !== 'text', $this->options($arguments));
        $input = $bodies === [] ? $this->open($file ?? '-') : null;
        $interruption = new Interruption();
        $lines = $input ? new Lines($input, $interruption, $arguments->text('encoding')) : null;

        try {
            foreach ($lines?->read($from) ?? [array_combine(range(1, count($bodies)), $bodies)] as $batch) {
                $loader->load($batch);
                $terminal->progress($loader->added, $lines?->getProgress());
            }
        } catch (\RuntimeException | \ValueError $error) {
            $unit = $lines ? 'line' : 'body';
            $next = $error instanceof BadItem ? $error->number : ($loader->last ?? $from - 1) + 1;
            $problem = ($error instanceof BadItem ? ucfirst("$unit $next ") : '') . $error->getMessage();

            $terminal->error($problem);
            $terminal->result(
                $arguments,
                'Added ' . Text::count($loader->added, 'task') . " to $name" . ($next > $from
                    ? ": all before $unit $next." . ($lines ? " To add the rest, use --from-line $next." : '')
                    : '.'),
                ['added' => $loader->added, 'next' => $next],
            );
            return Application::exitCode($error);
        }

        $terminal->result($arguments, $arguments->has('id') && $loader->added === 0
            ? "Added nothing: $name already has a task with this id."
            : 'Added ' . Text::count($loader->added, 'task') . " to $name.", ['added' => $loader->added]);
        return Application::OK;
    }

    /** @param list<string> $bodies */
    private function checkSource(Arguments $arguments, array $bodies): void
    {
        foreach ($bodies === [] ? [] : ['file', 'encoding', 'from-line'] as $option) {
            if ($arguments->has($option)) {
                throw new UsageError("--$option does not go with a BODY");
            }
        }
        if ($bodies === ['-']) {
            throw new UsageError('To read standard input, give no BODY');
        }
        if ($bodies === [] && !$arguments->has('file') && stream_isatty(STDIN)) {
            throw new UsageError('Give a BODY or --file, or pipe lines in');
        }
        if ($arguments->has('id') && count($bodies) !== 1) {
            throw new UsageError('--id needs exactly one BODY');
        }
    }

    /** @return array<string, mixed> */
    private function options(Arguments $arguments): array
    {
        $options = array_filter([
            'delay' => $arguments->seconds('delay'),
            'priority' => $arguments->integer('priority', -100),
            'group' => $arguments->text('group'),
            'id' => $arguments->text('id'),
            'keep' => $arguments->seconds('keep'),
            'maxAttempts' => $arguments->integer('max-attempts'),
            'timeout' => $arguments->seconds('timeout'),
        ], static fn (mixed $value): bool => $value !== null);
        // A value that a Message refuses should stop the command before it reads anything.
        new Message(null, ...$options);

        return $options;
    }

    /** @return resource */
    private function open(string $path): mixed
    {
        // PHP cannot open the pipes that a shell names in these ways, and would take "a://b" for a URL.
        $source = match (true) {
            $path === '-' || $path === '/dev/stdin' => 'php://stdin',
            str_starts_with($path, '/dev/fd/') => 'php://fd/' . basename($path),
            !file_exists($path = str_starts_with($path, '/') ? $path : "./$path")
                => throw new NotFound("There is no file $path"),
            is_dir($path) => throw new UsageError("$path is a folder"),
            default => $path,
        };

        return @fopen($source, 'r') ?: throw new \RuntimeException("This user cannot read $path");
    }
}
