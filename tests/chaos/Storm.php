<?php

declare(strict_types=1);

namespace Chaos;

/** Feeds a workload to workers in slices, and strikes once in each slice, at a worker that is busy. */
final class Storm
{
    private const ROUNDS_PER_OUTAGE = 40;

    /** @var list<Hand> every worker that there has been */
    public array $hands = [];
    public array $faults = ['kills' => 0, 'stops' => 0, 'cut-offs' => 0, 'outages' => 0];

    /** @var array<int, Hand> by slot */
    private array $crew = [];

    /** @var array<int, array{float, \Closure}> by slot: when and how its fault ends */
    private array $cures = [];

    public function __construct(private Store $store, private Workload $workload, int $workers)
    {
        array_map($this->hire(...), range(0, $workers - 1));
    }

    public function rage(int $tasks, int $rounds): void
    {
        for ($round = 1; $round <= $rounds; $round++) {
            $slice = intdiv($tasks * $round, $rounds) - $this->workload->added;
            $this->awaitBacklog(4 * $slice);
            if ($round % self::ROUNDS_PER_OUTAGE === self::ROUNDS_PER_OUTAGE / 2) {
                $before = array_map(fn (Hand $hand) => $hand->position(), $this->crew);
                $this->workload->add($slice);
                $this->breakStore($before);
            } else {
                $this->workload->add($slice);
                $this->strike();
            }
        }
        $this->workload->end();
        $this->awaitBacklog(0);
        wait_until(fn () => $this->tend() === 0, 'the last faults to end');
        foreach ($this->crew as $hand) {
            // One that has run no task may still be starting, and not yet catch signals.
            $hand->process->signal(SIGTERM);
            $hand->position() > 0 ? $hand->process->finish() : $hand->process->wait();
        }
    }

    private function hire(int $slot): void
    {
        $hand = new Hand($slot, $this->store->workerUrl($slot), array_keys($this->workload->queues));
        $this->hands[] = $this->crew[$slot] = $hand;
    }

    /** Ends the faults whose time is up, and returns how many are left. */
    private function tend(): int
    {
        foreach ($this->crew as $slot => $hand) {
            $hand->process->isRunning() || fail("a worker ended by itself:\n{$hand->process->output()}");
            if (isset($this->cures[$slot]) && $this->cures[$slot][0] <= microtime(true)) {
                $this->cures[$slot][1]();
                unset($this->cures[$slot]);
            }
        }
        return count($this->cures);
    }

    private function awaitBacklog(int $most): void
    {
        for ($least = PHP_INT_MAX; $least > $most;) {
            wait_until(function () use (&$least) {
                $this->tend();
                [$before, $least] = [$least, min($least, $this->workload->unfinished())];
                return $least < $before;
            }, "the $least unfinished tasks to move");
        }
    }

    /** A worker in good health that is seen to begin a task, or any in good health if none does soon. */
    private function victim(): Hand
    {
        wait_until(fn () => $this->tend() <= count($this->crew) / 2, 'workers to recover');
        $healthy = array_diff_key($this->crew, $this->cures);
        shuffle($healthy);
        $positions = array_map(fn (Hand $hand) => $hand->position(), $healthy);
        for ($look = 0; $look < 200; $look++) {
            usleep(mt_rand(100, 2000));
            foreach ($healthy as $index => $hand) {
                if ($hand->position() > $positions[$index]) {
                    return $hand;
                }
            }
        }
        return $healthy[0];
    }

    private function strike(): void
    {
        $hand = $this->victim();
        $roll = mt_rand(1, 10);
        // Some faults end within the lease of one second, some in its grace, and some after it.
        $seconds = mt_rand(50, 2500) / 1000;
        if ($roll <= 2) {
            $this->impair($hand, 'stops', $seconds, $hand->stop($seconds));
        } elseif ($roll <= 8 && $this->store->canCutOff($hand->slot)) {
            $this->impair($hand, 'cut-offs', $seconds, $this->store->cutOff($hand->slot));
        } else {
            $this->faults['kills']++;
            $hand->kill();
            $this->hire($hand->slot);
        }
    }

    private function impair(Hand $hand, string $kind, float $seconds, \Closure $cure): void
    {
        $this->faults[$kind]++;
        $hand->noteUpset();
        $this->cures[$hand->slot] = [microtime(true) + $seconds, $cure];
    }

    /**
     * A replica is sure to have only what came before the last add, and a thawed primary serves on until it is told
     * that it was replaced. So a failover may undo each confirmation between the two.
     *
     * @param array<int, int> $beforeAdd by slot, each worker's position then
     */
    private function breakStore(array $beforeAdd): void
    {
        $this->victim();
        $this->faults['outages']++;
        $restore = $this->store->breakDown();
        $failsOver = $this->store instanceof ReplicatedStore;
        if (!$failsOver) {
            array_map(fn (Hand $hand) => $hand->noteUpset(), $this->crew);
        }
        usleep(mt_rand(0, 2_000_000));
        $restore();
        if ($failsOver) {
            foreach ($this->crew as $slot => $hand) {
                $hand->noteUpsetsSince($beforeAdd[$slot]);
            }
        }
    }
}
