<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A Deque kept in the store. Its values are those of a Message. What is removed is gone, even if the process dies next.
 *
 * @implements \IteratorAggregate<int, mixed>
 * @strict-properties
 * @not-serializable
 */
final class SharedDeque implements \IteratorAggregate, \Countable, \JsonSerializable
{
    public function __construct(#[\SensitiveParameter] Client|string $store, string $name)
    {
    }

    /** @return int the new length */
    public function addLast(mixed $value): int
    {
    }

    /** @return int the new length */
    public function addFirst(mixed $value): int
    {
    }

    /** Null if no value came within $wait seconds. */
    public function removeFirst(float $wait = 0): mixed
    {
    }

    /** Null if no value came within $wait seconds. */
    public function removeLast(float $wait = 0): mixed
    {
    }

    /** False when empty. */
    public function getFirst(): mixed
    {
    }

    /** False when empty. */
    public function getLast(): mixed
    {
    }

    public function getLength(): int
    {
    }

    public function isEmpty(): bool
    {
    }

    public function makeEmpty(): void
    {
    }

    /**
     * Adds each value at the back. It streams, so a generator may be of any length.
     *
     * @phpstan-param iterable<mixed> $values
     * @return int the new length
     */
    public function append(iterable $values): int
    {
    }

    /** @phpstan-return list<mixed> up to $count values, removed, in the order in which they stood */
    public function takeFirst(int $count): array
    {
    }

    /** @phpstan-return list<mixed> up to $count values, removed, in the order in which they stood */
    public function takeLast(int $count): array
    {
    }

    /** @phpstan-return list<mixed> */
    public function toArray(): array
    {
    }

    /** @implementation-alias Rq\SharedDeque::getLength */
    public function count(): int
    {
    }

    /** @phpstan-return \Iterator<int, mixed> over the values as they are now */
    public function getIterator(): \Iterator
    {
    }

    /**
     * @phpstan-return list<mixed>
     * @implementation-alias Rq\SharedDeque::toArray
     */
    public function jsonSerialize(): array
    {
    }
}
