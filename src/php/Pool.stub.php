<?php

/** @generate-class-entries */

namespace Rq;

/**
 * Forks processes, runs a function in each, and replaces those that end.
 *
 * @strict-properties
 * @not-serializable
 */
final class Pool
{
    /**
     * @param callable $main a child exits when this returns
     * @param float $grace seconds from SIGTERM or SIGINT until children are killed; INF for never
     * @param bool $restart Queue::stopWorkers() replaces the children, where it would make run() return
     * @param callable|null $onEvent gets "started", "ended", "crashed", "unstarted",
     *     "killed", "restarting" or "stopping", a process id and a message. By default, trouble goes to PHP's error
     *     log. What it throws stops the children, and then leaves run()
     */
    public function __construct(
        callable $main,
        int $processes,
        float $grace = 25,
        bool $restart = false,
        ?callable $onEvent = null,
    ) {
    }

    /** Returns when no child is left. One whose Worker ended by $untilEmpty is not replaced. */
    public function run(): void
    {
    }
}
