<?php

/** @generate-class-entries */

namespace Rq;

/**
 * Runs handlers for the tasks of one or more queues. Durations are seconds.
 *
 * @strict-properties
 * @not-serializable
 */
final class Worker
{
    /**
     * @phpstan-param bool $untilEmpty return when no task can be had and no expired lease is about to come back
     * @phpstan-param int|null $maxMemory resident bytes, checked between tasks
     * @phpstan-param float|null $timeout for each task
     * @phpstan-param int|null $prefetch the most tasks leased at once; by default it adapts to the handler's speed
     * @phpstan-param (callable(\Throwable, ?Task): mixed)|null $onError by default it writes to PHP's error log; what
     *     it throws leaves run()
     */
    public function __construct(
        bool $untilEmpty = false,
        ?int $maxTasks = null,
        ?float $maxTime = null,
        ?int $maxMemory = null,
        ?float $timeout = null,
        ?int $prefetch = null,
        ?callable $onError = null,
    ) {
    }

    /**
     * Any return from the handler confirms its task, and a throw fails it.
     *
     * @phpstan-param (callable(Task): mixed)|(callable(TaskList): mixed) $handler
     * @phpstan-param int|null $batch the handler gets a TaskList of up to this many
     * @phpstan-param float $linger how long a task may wait for its batch to fill
     * @phpstan-param int $weight this queue's share of the handler calls while several have work
     */
    public function handle(
        Queue $queue,
        callable $handler,
        ?int $batch = null,
        float $linger = 0,
        int $weight = 1,
    ): static {
    }

    /** Replaces those of the constructor's limits that are given, for whoever runs a Worker that others have built. */
    public function configure(
        ?bool $untilEmpty = null,
        ?int $maxTasks = null,
        ?float $maxTime = null,
        ?int $maxMemory = null,
        ?float $timeout = null,
    ): static {
    }

    /**
     * Adds a function that hears of each handler call, for a log or metrics, in place of PHP's error log. It gets
     * "done", "failed", "dead" or "released"; the Task or TaskList; the seconds that it took; what the handler
     * threw, or the text that it gave to fail(); and how many tasks that was. Whatever else $onError gets comes as
     * "error". What it throws leaves run().
     *
     * @phpstan-param callable(string, Task|TaskList|null, float, \Throwable|string|null, int): mixed $observer
     * @param bool $errorsOnly it hears only of calls with an error, and so costs the other tasks nothing
     */
    public function observe(callable $observer, bool $errorsOnly = false): static
    {
    }

    /** Returns how many tasks it handled. SIGTERM or SIGINT lets the current task finish, and a second ends it. */
    public function run(): int
    {
    }

    /** Makes run() return after the current task. */
    public function stop(): void
    {
    }
}
