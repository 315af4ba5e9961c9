<?php

declare(strict_types=1);

namespace Rq\Toolkit\Work;

use Rq\Task;
use Rq\TaskList;
use Rq\Toolkit\Report\Json;
use Rq\Toolkit\Report\Text;

/** The log of `work`. Each line is one write, so the lines of several processes do not mix. */
final class Log
{
    /** A pipe keeps a write whole only up to 4 KB. */
    private const TEXT_BYTES = 1200;

    public function __construct(private readonly bool $json)
    {
    }

    public function process(string $event, int $pid, string $message): void
    {
        $this->json
            ? $this->writeJson($event, $pid, ['message' => $message])
            : $this->writeText($event, $pid, $message);
    }

    /** The observer of a Worker. */
    public function task(
        string $event,
        Task|TaskList|null $work,
        float $seconds,
        \Throwable|string|null $error,
        int $count,
    ): void {
        $fields = $work === null ? [] : ['queue' => $work->getQueue()->getName()]
            + ($work instanceof Task ? ['id' => $work->getId(), 'attempt' => $work->getAttempt()] : ['tasks' => $count])
            + ['seconds' => round($seconds, 6)];
        $problem = !$error instanceof \Throwable ? Text::shorten((string) $error, self::TEXT_BYTES) : sprintf(
            '%s: %s in %s:%d',
            get_debug_type($error),
            Text::shorten($error->getMessage(), self::TEXT_BYTES),
            $error->getFile(),
            $error->getLine(),
        );

        if ($this->json) {
            $fields += $error === null ? [] : ['error' => $problem];
            if ($error instanceof \Throwable) {
                $fields['trace'] = Text::shorten($error->getTraceAsString(), self::TEXT_BYTES);
            }
            $this->writeJson($event, (int) getmypid(), $fields);
        } else {
            $this->writeText($event, (int) getmypid(), $fields === [] ? $problem : sprintf(
                '%s %s in %s%s%s',
                $fields['queue'],
                $fields['id'] ?? Text::count($count, 'task'),
                Text::duration($seconds),
                $error !== null && isset($fields['attempt']) ? ", attempt {$fields['attempt']}" : '',
                $problem === '' ? '' : ": $problem",
            ));
        }
    }

    private function writeText(string $event, int $pid, string $text): void
    {
        $this->write(sprintf('%s [%d] %-10s %s', date('Y-m-d H:i:s'), $pid, $event, Text::line($text)));
    }

    /** @param array<string, mixed> $fields */
    private function writeJson(string $event, int $pid, array $fields): void
    {
        $time = (new \DateTimeImmutable())->format(DATE_RFC3339_EXTENDED);
        $this->write(Json::encode(['time' => $time, 'pid' => $pid, 'event' => $event] + $fields));
    }

    /** Work goes on though its log cannot be written. */
    private function write(string $line): void
    {
        @fwrite(STDOUT, "$line\n");
    }
}
