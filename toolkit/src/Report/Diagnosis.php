<?php

declare(strict_types=1);

namespace Rq\Toolkit\Report;

use Rq\Stats;

/** Whether a queue is moving and, if it is not, why. */
final class Diagnosis
{
    /** Seconds after which a wait or a task is worth pointing at. */
    private const LONG = 60;

    /** A shorter wait means that other workers keep the queue moving past a long task. */
    private const NOTICEABLE = 5;

    /**
     * @param string $status A word for scripts.
     * @param string $reason A phrase for people.
     */
    private function __construct(public readonly string $status, public readonly string $reason)
    {
    }

    public static function of(Stats $stats): self
    {
        $waiting = $stats->ready > 0;
        $longest = (float) $stats->longestRunning;
        $oldest = (float) $stats->oldestAge;
        $workers = Text::count($stats->workers, 'worker');

        return new self(...match (true) {
            $stats->paused => ['paused', 'paused: no task starts until it is resumed'],
            $stats->workers === 0 && ($stats->ready + $stats->blocked + $stats->running > 0 || $oldest > 0)
                => ['no-workers', 'no workers: nothing is taking its tasks'],
            $longest >= self::LONG && ($stats->blocked > 0 || ($waiting && $oldest >= self::NOTICEABLE))
                => ['long-task', 'a task has been running for ' . Text::duration($longest) . ' while others wait'],
            $waiting && $stats->concurrency !== null && $stats->running >= $stats->concurrency
                => ['limited', 'limited to ' . Text::count($stats->concurrency, 'task') . ' at a time'],
            $waiting && $stats->rate !== null
                => ['limited', sprintf(
                    'limited to %s every %s',
                    Text::count($stats->rate, 'task'),
                    Text::duration((float) $stats->per),
                )],
            $waiting && $oldest >= self::LONG
                => ['behind', 'behind: the oldest task has waited ' . Text::duration($oldest) . " for $workers"],
            $waiting || $stats->running > 0 => ['working', 'working'],
            $stats->blocked > 0 => ['blocked', 'blocked: groups are waiting for a delayed task at their head'],
            default => ['idle', 'idle'],
        });
    }

    public function isMoving(): bool
    {
        return $this->status === 'working' || $this->status === 'idle';
    }
}
