<?php

/** @generate-class-entries */

namespace Rq;

/**
 * What Deque::getIterator() returns. It keeps its place while the deque changes.
 *
 * @template T
 * @implements \Iterator<int, T>
 * @strict-properties
 * @not-serializable
 */
final class DequeIterator implements \Iterator
{
    private function __construct()
    {
    }

    /** @phpstan-return T|null */
    public function current(): mixed
    {
    }

    /** The offset at which the current value stands now. */
    public function key(): ?int
    {
    }

    public function next(): void
    {
    }

    public function rewind(): void
    {
    }

    public function valid(): bool
    {
    }
}
