<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A double-ended queue of any PHP values, in this process's memory. Both ends and every offset take constant time.
 *
 * @template T
 * @implements \IteratorAggregate<int, T>
 * @implements \ArrayAccess<int, T>
 * @strict-properties
 */
final class Deque implements \IteratorAggregate, \ArrayAccess, \Countable, \JsonSerializable
{
    /** @phpstan-param iterable<T> $values their keys are ignored */
    public function __construct(iterable $values = [])
    {
    }

    /**
     * @phpstan-param T $value
     * @return int the new length
     */
    public function addLast(mixed $value): int
    {
    }

    /**
     * @phpstan-param T $value
     * @return int the new length
     */
    public function addFirst(mixed $value): int
    {
    }

    /** @phpstan-return T|null null when empty, like array_shift() */
    public function removeFirst(): mixed
    {
    }

    /** @phpstan-return T|null null when empty, like array_pop() */
    public function removeLast(): mixed
    {
    }

    /** @phpstan-return T|false false when empty, like reset() */
    public function getFirst(): mixed
    {
    }

    /** @phpstan-return T|false false when empty, like end() */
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
     * Adds each value at the back.
     *
     * @phpstan-param iterable<T> $values
     * @return int the new length
     */
    public function append(iterable $values): int
    {
    }

    /**
     * Removes up to $count values from the front.
     *
     * @phpstan-return list<T> in the order in which they stood
     */
    public function takeFirst(int $count): array
    {
    }

    /**
     * Removes up to $count values from the back.
     *
     * @phpstan-return list<T> in the order in which they stood
     */
    public function takeLast(int $count): array
    {
    }

    /** @phpstan-return list<T> */
    public function toArray(): array
    {
    }

    /** @implementation-alias Rq\Deque::getLength */
    public function count(): int
    {
    }

    /** @phpstan-return \Iterator<int, T> */
    public function getIterator(): \Iterator
    {
    }

    public function offsetExists(mixed $offset): bool
    {
    }

    /** @phpstan-return T */
    public function offsetGet(mixed $offset): mixed
    {
    }

    /** @phpstan-param T $value */
    public function offsetSet(mixed $offset, mixed $value): void
    {
    }

    /** Removes the value and closes the gap. */
    public function offsetUnset(mixed $offset): void
    {
    }

    /**
     * @phpstan-return list<T>
     * @implementation-alias Rq\Deque::toArray
     */
    public function jsonSerialize(): array
    {
    }

    /**
     * @phpstan-return list<T>
     * @implementation-alias Rq\Deque::toArray
     */
    public function __serialize(): array
    {
    }

    /** @phpstan-param list<T> $data */
    public function __unserialize(array $data): void
    {
    }

    /**
     * @template V
     * @phpstan-param list<V> $values
     * @phpstan-return Deque<V>
     */
    public static function __set_state(array $values): Deque
    {
    }
}
