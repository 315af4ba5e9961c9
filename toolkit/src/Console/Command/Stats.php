<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\ConnectionException;
use Rq\Queue;
use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Report\Diagnosis;
use Rq\Toolkit\Report\Text;

final class Stats implements Command
{
    /** @var array<string, array{float, int}> When each queue was last read, and its confirmed total then. */
    private array $previous = [];

    public function usage(): Usage
    {
        return new Usage('[QUEUE...]', 'Show the counts of each queue, and why it is not moving', [
            '--watch' => 'Keep refreshing, with the rate of each queue',
            '--interval TIME' => 'Time between refreshes; 1s',
        ] + Usage::JSON);
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $interval = $arguments->seconds('interval') ?? 1;
        $this->show($arguments, $terminal);
        while ($arguments->has('watch')) {
            usleep((int) ($interval * 1e6));
            try {
                $this->show($arguments, $terminal);
            } catch (ConnectionException $exception) {
                $terminal->error($exception->getMessage());
            }
        }
        return Application::OK;
    }

    private function show(Arguments $arguments, Terminal $terminal): void
    {
        $queues = $arguments->queues()->select($arguments->operands);
        if ($arguments->has('json')) {
            $terminal->json(array_map($this->record(...), $queues));
            return;
        }

        $watching = $arguments->has('watch');
        $rows = array_map(fn (Queue $queue): array => $this->row($queue, $watching), $queues);
        if ($watching) {
            $terminal->write((stream_isatty(STDOUT) ? "\e[H\e[J" : "\n") . date('Y-m-d H:i:s T') . "\n");
        }
        $rows === [] ? $terminal->line('This store has no queues yet.') : $terminal->table([
            'QUEUE', 'READY', 'DELAYED', 'BLOCKED', 'RUNNING', 'DEAD',
            $watching ? 'DONE/S' : 'DONE', 'WORKERS', 'OLDEST', 'STATUS',
        ], $rows);
    }

    /** @return array<string, mixed> */
    private function record(Queue $queue): array
    {
        $stats = $queue->getStats();

        return ['name' => $queue->getName()] + get_object_vars($stats) + get_object_vars(Diagnosis::of($stats));
    }

    /** @return list<string|int> */
    private function row(Queue $queue, bool $withRate): array
    {
        $stats = $queue->getStats();

        return [
            $queue->getName(),
            $stats->ready,
            $stats->delayed,
            $stats->blocked,
            $stats->running,
            $stats->dead,
            $withRate ? $this->rate($queue->getName(), $stats->confirmed) : $stats->confirmed,
            $stats->workers,
            $stats->ready > 0 ? Text::duration((float) $stats->oldestAge) : '-',
            Diagnosis::of($stats)->reason,
        ];
    }

    private function rate(string $name, int $confirmed): int
    {
        $now = hrtime(true) / 1e9;
        [$then, $before] = $this->previous[$name] ?? [0.0, $confirmed];
        $this->previous[$name] = [$now, $confirmed];

        return (int) round(max(0, $confirmed - $before) / ($now - $then));
    }
}
