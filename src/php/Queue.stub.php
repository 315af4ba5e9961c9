<?php

/** @generate-class-entries */

namespace Rq;

/**
 * Tasks in a store, delivered at least once. Durations are seconds.
 *
 * @strict-properties
 * @not-serializable
 */
final class Queue implements \Countable
{
    /**
     * Does no I/O, and stores none of these: $maxLength binds this object's adds, and the rest what it consumes.
     *
     * @phpstan-param float $lease how long a holder may be silent before its tasks go back
     * @phpstan-param int $maxAttempts failures before a task is dead
     * @phpstan-param list<int|float>|null $backoff the wait before each retry, the last repeating; by default
     *     1, 2, 4 … 3600
     * @phpstan-param int $maxCrashes crashes before a task is dead
     * @phpstan-param int|null $maxLength how many tasks may be ready, delayed or blocked before an add throws
     */
    public function __construct(
        #[\SensitiveParameter] Client|string $store,
        string $name,
        float $lease = 10,
        int $maxAttempts = 20,
        ?array $backoff = null,
        int $maxCrashes = 3,
        ?int $maxLength = null,
    ) {
    }

    public function getName(): string
    {
    }

    /** How many tasks are ready now. */
    public function getLength(): int
    {
    }

    /** @implementation-alias Rq\Queue::getLength */
    public function count(): int
    {
    }

    /** True: it is stored. False: a task with its id exists. */
    public function addMessage(mixed $message): bool
    {
    }

    /**
     * Returns how many were stored. If it throws, the message and the code say how many, from the start, are in.
     *
     * @phpstan-param iterable<mixed> $messages
     */
    public function addMessages(iterable $messages): int
    {
    }

    /** Leases up to $size tasks, and at most 1,000 or about 2 MB. It is empty if none came within $wait. */
    public function getTaskList(int $size = 100, float $wait = 0): TaskList
    {
    }

    /** The next task, for a loop of your own. It prefetches and hands back as a Worker does. */
    public function getTask(float $wait = 0): ?Task
    {
    }

    /** Puts back every list that getTaskList() made more than $seconds ago, held or not. Returns how many. */
    public function repairTaskLists(float $seconds): int
    {
    }

    /** A task that was given an id, or a dead one. */
    public function find(string $id): ?TaskInfo
    {
    }

    /** @phpstan-return list<TaskInfo> */
    public function list(State $state, int $offset = 0, int $limit = 50): array
    {
    }

    /** Makes a dead or delayed task that find() finds ready now. */
    public function retry(string $id): bool
    {
    }

    /** Makes every dead task ready. */
    public function retryAll(): int
    {
    }

    /** Removes what find() finds, unless it is running. */
    public function remove(string $id): bool
    {
    }

    /** Removes the tasks in these states: by default Ready, Delayed and Blocked, and never Running. */
    public function clear(State ...$states): int
    {
    }

    public function getStats(): Stats
    {
    }

    /** @phpstan-return list<string> the "host:pid" of each process that consumes this queue */
    public function getWorkers(): array
    {
    }

    public function pause(): void
    {
    }

    public function resume(): void
    {
    }

    /** Stores limits that hold across all consumers, in place of any before: $rate tasks in any $per seconds. */
    public function limit(?int $concurrency = null, ?int $rate = null, float $per = 1): void
    {
    }

    /** Every Worker now on this queue finishes its task and returns, and so does its Pool. */
    public function stopWorkers(): void
    {
    }

    /** Stores a schedule, which whichever consumers are running fire. Repeating the call is harmless. */
    public function schedule(string $name, string $cron, mixed $message, string $timezone = 'UTC'): void
    {
    }

    public function unschedule(string $name): bool
    {
    }

    /** @phpstan-return array<array{cron: string, timezone: string, body: mixed, dueAt: float}> by name, the next due first */
    public function getSchedules(): array
    {
    }

    /** @phpstan-return list<string> the queues in a store, sorted */
    public static function names(#[\SensitiveParameter] Client|string $store): array
    {
    }
}
