<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Pool;
use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Work\AppFile;
use Rq\Toolkit\Work\Log;
use Rq\Toolkit\Work\Singleton;
use Rq\Worker;

final class Work implements Command
{
    /** A run that is meant to end should not retry a broken file for ever. */
    private const STARTS_UNTIL_EMPTY = 5;

    public function usage(): Usage
    {
        return new Usage('FILE', 'Run and supervise the Worker that a PHP file returns', [
            '--processes N' => 'How many; 1',
            '--until-empty' => 'Exit once nothing is ready',
            '--max-tasks N' => 'Replace a process after this many tasks',
            '--max-time TIME' => 'Replace a process after this long',
            '--max-memory SIZE' => 'Replace a process that has grown past this, such as 256M',
            '--timeout TIME' => 'Fail a task that runs longer',
            '--grace TIME' => 'How long tasks get to finish after SIGTERM; 25s',
            '--singleton' => 'Exit quietly if this file is already being run',
            '--quiet' => 'Log no line for a task unless it fails',
            '--json' => 'Log JSON Lines',
            '--store URL' => 'Sets $RQ_STORE for the file',
        ], 'Each process loads the file itself, so "php-rq restart" picks up a deploy.');
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $processes = $arguments->integer('processes') ?? 1;
        $grace = $arguments->seconds('grace') ?? 25;
        $limits = $this->limits($arguments);
        $file = new AppFile($arguments->operands[0]);
        if ($arguments->has('store')) {
            putenv('RQ_STORE=' . ($_ENV['RQ_STORE'] = $_SERVER['RQ_STORE'] = $arguments->store()));
        }

        $singleton = $arguments->has('singleton') ? new Singleton($file->path . "\0" . getenv('RQ_STORE')) : null;
        if ($singleton?->acquire() === false) {
            return Application::OK;
        }

        $log = new Log($arguments->has('json'));
        $main = static function () use ($singleton, $file, $limits, $log, $arguments): void {
            $singleton?->leaveToParent();
            $log->process('started', (int) getmypid(), "loading $file->path");
            $file->load()->configure(...$limits)->observe($log->task(...), $arguments->has('quiet'))->run();
        };
        $patience = $arguments->has('until-empty') ? self::STARTS_UNTIL_EMPTY * $processes : PHP_INT_MAX;

        (new Pool($main, $processes, $grace, restart: true, onEvent: $this->listener($log, $patience)))->run();
        return Application::OK;
    }

    /** @return array<string, mixed> Named arguments for Worker::configure(). */
    private function limits(Arguments $arguments): array
    {
        $limits = [
            'untilEmpty' => $arguments->has('until-empty') ?: null,
            'maxTasks' => $arguments->integer('max-tasks'),
            'maxTime' => $arguments->seconds('max-time'),
            'maxMemory' => $arguments->bytes('max-memory'),
            'timeout' => $arguments->seconds('timeout'),
        ];
        // A value that a Worker refuses should stop the command, and not each of its children.
        (new Worker())->configure(...$limits);

        return $limits;
    }

    /** @param int $patience How many starts in a row may fail. */
    private function listener(Log $log, int $patience): \Closure
    {
        $failures = 0;

        return static function (string $event, int $pid, string $message) use ($log, $patience, &$failures): void {
            // A child logs its own start, so that the line comes before those of its tasks.
            if ($event !== 'started') {
                $log->process($event, $pid, $message);
            }
            $failures = match ($event) {
                'unstarted' => $failures + 1,
                'ended' => 0,
                default => $failures,
            };
            if ($failures === $patience) {
                throw new \RuntimeException("Giving up, after $failures starts in a row have failed");
            }
        };
    }
}
