<?php

declare(strict_types=1);

namespace Chaos;

/** Holds the workers' journals against the promises: nothing lost, and every repeat owed to one fault. */
final class Audit
{
    private const REPEAT_WINDOW_NS = 250_000;

    /** @var list<Run> in the order of their starts */
    public array $runs;

    /** @var list<list<Run>> for each worker */
    private array $journals;

    /** @param list<Hand> $hands */
    public function __construct(private array $hands)
    {
        $this->journals = array_map(fn (Hand $hand) => $hand->runs(), $hands);
        $this->runs = array_merge(...$this->journals);
        $starts = array_column($this->runs, 'start');
        asort($starts);
        $this->runs = array_map(fn (int $index) => $this->runs[$index], array_keys($starts));
    }

    /** Finds the run that counted for each task, and marks the others. */
    public function checkNoneLost(Workload $workload): void
    {
        $counted = array_fill(0, $workload->added, null);
        foreach ($this->runs as $run) {
            $run->repeated = $run->outcome !== Run::HANDED_BACK;
            if ($run->outcome === Run::FINISHED && !($run->maybeStale && $counted[$run->task])) {
                $counted[$run->task] = $run;
            }
        }
        same([], array_keys(array_diff_key(array_filter($counted, 'is_null'), $workload->doomed)), 'lost tasks:');
        foreach (array_filter($counted) as $run) {
            $run->repeated = false;
        }
        printf("tasks      %d added, none lost\n", $workload->added);
    }

    public function checkRepeats(): void
    {
        $afterKills = $afterUpsets = [];
        foreach ($this->hands as $index => $hand) {
            $runs = $this->journals[$index];
            $repeats = array_keys(array_filter($runs, fn (Run $run) => $run->repeated));
            $owedToKill = array_filter($repeats, fn (int $position) => self::killExplains($hand, $runs, $position));
            $afterKills[] = count($owedToKill);
            array_push($afterUpsets, ...self::shareAmongUpsets($hand, $runs, array_diff($repeats, $owedToKill)));
        }
        foreach (['kills' => $afterKills, 'other faults' => $afterUpsets] as $kind => $counts) {
            $counts = array_filter($counts);
            printf("repeats    %d from %d %s, ", array_sum($counts), count($counts), $kind);
            printf("at most %d from one\n", max([0, ...$counts]));
        }
    }

    /**
     * A kill may repeat the task in hand and those begun in the quarter millisecond before it. That is measured to
     * the end of the task before, as the worker may have lost the processor between its claim and the journal.
     */
    private static function killExplains(Hand $hand, array $runs, int $position): bool
    {
        $last = count($runs) - 1;
        return $hand->killed && $last - $position < $hand->batch
            && ($position === $last || $runs[$last - 1]->end - $runs[$position]->start <= self::REPEAT_WINDOW_NS);
    }

    /**
     * A stop, a cut-off or an outage may repeat one batch: consecutive runs, around the one that was then in hand.
     *
     * @return list<int> how many repeats each is charged with
     */
    private static function shareAmongUpsets(Hand $hand, array $runs, array $repeats): array
    {
        $upsets = $hand->upsets;
        $shares = [];
        $batchEnd = 0;
        foreach ($repeats as $position) {
            // The first run after a stop may be the one that counted, of a task that another worker had finished.
            if ($shares && $position === $batchEnd && $runs[$position]->maybeStale) {
                continue;
            }
            if ($position >= $batchEnd) {
                $upsets = array_filter($upsets, fn (int $upset) => $upset + $hand->batch > $position);
                if ((array_shift($upsets) ?? INF) - $hand->batch > $position) {
                    fail(self::describe($hand, $runs, $position, count($repeats)));
                }
                $batchEnd = $position + $hand->batch;
                $shares[] = 0;
            }
            $shares[count($shares) - 1]++;
        }
        return $shares;
    }

    private static function describe(Hand $hand, array $runs, int $position, int $count): string
    {
        return sprintf(
            "no fault explains the repeat of task %d, one of %d: run %d of %d, %d µs before the last, by a worker "
                . "in slot %d with batches of up to %d that was %s and upset at runs [%s]. It printed:\n%s",
            $runs[$position]->task,
            $count,
            $position,
            count($runs),
            (end($runs)->start - $runs[$position]->start) / 1000,
            $hand->slot,
            $hand->batch,
            $hand->killed ? 'killed' : 'not killed',
            implode(', ', $hand->upsets),
            $hand->process->output(),
        );
    }
}
