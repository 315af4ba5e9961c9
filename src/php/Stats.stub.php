<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A queue's figures at one instant.
 *
 * @strict-properties
 */
final class Stats implements \JsonSerializable
{
    public readonly int $ready;
    public readonly int $delayed;
    public readonly int $blocked;
    /** Leased, whether started or only prefetched. */
    public readonly int $running;
    public readonly int $dead;
    /** Tasks confirmed since the queue was made. */
    public readonly int $confirmed;
    /** Attempts that failed since the queue was made. */
    public readonly int $failed;
    /** Seconds for which the oldest ready task has been due. */
    public readonly float $oldestAge;
    /** Seconds for which the oldest lease has been held. */
    public readonly float $longestRunning;
    /** Processes that consume the queue, in any way. */
    public readonly int $workers;
    public readonly bool $paused;
    public readonly ?int $concurrency;
    public readonly ?int $rate;
    public readonly ?float $per;

    private function __construct()
    {
    }

    /** @phpstan-return array<string, int|float|bool|null> */
    public function jsonSerialize(): array
    {
    }
}
