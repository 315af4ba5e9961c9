<?php

declare(strict_types=1);

namespace Chaos;

use Rq\Queue;

/** Plain tasks, numbered from 0. Most take microseconds, and a few turn up slow in a fast batch. */
class Workload
{
    /** @var array<string, Queue> */
    public array $queues = [];
    public int $added = 0;

    /** @var array<int, true> the tasks that fail every attempt */
    public array $doomed = [];

    protected int $failures = 0;
    protected \Random\Randomizer $random;

    public function __construct(string $url, int $seed)
    {
        $this->queues['main'] = new Queue($url, 'main');
        $this->random = new \Random\Randomizer(new \Random\Engine\Mt19937($seed));
    }

    public function add(int $count): void
    {
        $bodies = array_map($this->body(...), array_fill(0, $count, null));
        same($count, $this->queues['main']->addMessages($bodies), 'tasks stored:');
    }

    public function unfinished(): int
    {
        $open = fn ($stats) => $stats->ready + $stats->delayed + $stats->blocked + $stats->running;
        return array_sum(array_map(fn (Queue $queue) => $open($queue->getStats()), $this->queues));
    }

    /** Called after the last add. */
    public function end(): void
    {
    }

    /** @param list<Run> $runs in the order of their starts */
    public function audit(array $runs): void
    {
        $this->auditTotals(0);
    }

    protected function auditTotals(int $scheduled): void
    {
        $stats = array_map(fn (Queue $queue) => $queue->getStats(), $this->queues);
        $expected = [
            'confirmed' => $this->added - count($this->doomed) + $scheduled,
            'dead' => count($this->doomed),
            'failed' => $this->failures,
        ];
        foreach ($expected as $name => $count) {
            same($count, array_sum(array_column($stats, $name)), "the total of $name:");
        }
        vprintf("totals     %d confirmed, %d dead and %d failed attempts, as planned\n", $expected);
    }

    protected function oneIn(int $odds): bool
    {
        return $this->random->getInt(1, $odds) === 1;
    }

    protected function body(): array
    {
        $micros = $this->oneIn(20_000) ? 150_000 : ($this->oneIn(500) ? 1000 : $this->random->getInt(0, 30));
        return ['number' => $this->added++, 'micros' => $micros];
    }
}
