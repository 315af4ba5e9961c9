<?php

declare(strict_types=1);

namespace Chaos;

/** One worker process, and what was done to it. Positions count the runs in its journal. */
final class Hand
{
    private const ENTRY_SIZE = 16;
    private const LARGEST_BATCH = 1000;

    public readonly \Process $process;
    public readonly int $batch;
    public bool $killed = false;

    /** @var list<int> its position at each stop, cut-off and outage */
    public array $upsets = [];

    /** @var list<int> */
    private array $stops = [];
    private string $journal;

    /** @param list<string> $queues */
    public function __construct(public readonly int $slot, string $url, array $queues)
    {
        $prefetch = [null, null, null, 200, 20, 1][mt_rand(0, 5)];
        $this->batch = $prefetch ?? self::LARGEST_BATCH;
        $this->journal = tempnam(scratch(), 'journal');
        $command = php_command(__DIR__ . '/worker.php', $url, $this->journal, "$prefetch", ...$queues);
        $this->process = new \Process($command);
    }

    /** How many runs it has begun. */
    public function position(): int
    {
        clearstatcache();
        return intdiv(filesize($this->journal) + self::ENTRY_SIZE, 2 * self::ENTRY_SIZE);
    }

    public function kill(): void
    {
        $this->process->kill();
        $this->killed = true;
    }

    /** Another process ends the stop: on a file the worker may hold the write lock, and this one be waiting for it. */
    public function stop(float $seconds): \Closure
    {
        $this->process->freeze();
        $this->stops[] = $this->position();
        return (new \Process(['bash', '-c', "sleep $seconds; kill -CONT {$this->process->pid}"]))->finish(...);
    }

    public function noteUpset(): void
    {
        $this->upsets[] = $this->position();
    }

    /** Each batch from that position on may have been undone. */
    public function noteUpsetsSince(int $since): void
    {
        $position = $this->position();
        for (; $since <= $position; $since += $this->batch) {
            $this->upsets[] = $since;
        }
        $this->upsets[] = $position;
    }

    /** @return list<Run> */
    public function runs(): array
    {
        $runs = [];
        foreach (array_chunk(unpack('q*', file_get_contents($this->journal)), 4) as $words) {
            $runs[] = new Run($words[0], $words[1], $words[2] ?? Run::CUT_SHORT, $words[3] ?? $words[1]);
        }
        // A stop can also fall between the claim of a task and its entry in the journal.
        foreach ($this->stops as $position) {
            foreach (array_slice($runs, max(0, $position - 1), 2) as $run) {
                $run->maybeStale = true;
            }
        }
        return $runs;
    }
}
