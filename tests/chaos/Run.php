<?php

declare(strict_types=1);

namespace Chaos;

/** One call of a handler, as its worker's journal has it. Times are nanoseconds on the machine's monotonic clock. */
final class Run
{
    public const CUT_SHORT = 0;
    public const FINISHED = 1;
    public const HANDED_BACK = 2;

    /** Its worker was stopped in it, so it may have gone on without a lease. */
    public bool $maybeStale = false;

    /** It was not the run that counted. */
    public bool $repeated = false;

    public function __construct(public int $task, public int $start, public int $outcome, public int $end)
    {
    }
}
