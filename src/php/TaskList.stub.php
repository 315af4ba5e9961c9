<?php

/** @generate-class-entries */

namespace Rq;

/**
 * One lease on several tasks, renewed for as long as it or one of its Tasks lives. Once the lease is lost, it has no
 * open tasks to give.
 *
 * @implements \IteratorAggregate<int, Task>
 * @strict-properties
 * @not-serializable
 */
final class TaskList implements \Countable, \IteratorAggregate
{
    private function __construct()
    {
    }

    /** The first open task: the same one until it is settled. */
    public function getTask(): ?Task
    {
    }

    /** How many tasks are open. */
    public function getLength(): int
    {
    }

    /** @implementation-alias Rq\TaskList::getLength */
    public function count(): int
    {
    }

    /** @phpstan-return \Iterator<int, Task> over the open tasks */
    public function getIterator(): \Iterator
    {
    }

    /** Confirms the open tasks in one round trip, and returns how many. */
    public function confirmAll(): int
    {
    }

    /** Hands the open tasks back, at the front and in order, and returns how many. */
    public function release(): int
    {
    }

    /** The name of its lease. */
    public function getName(): string
    {
    }

    public function getQueue(): Queue
    {
    }
}
