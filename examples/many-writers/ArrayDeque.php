<?php

/**
 * A deque over an array. Each change at its front renumbers every value.
 */

declare(strict_types=1);

namespace Example;

final class ArrayDeque
{
    /** @var list<mixed> */
    private array $values = [];

    public function addFirst(mixed $value): int
    {
        return array_unshift($this->values, $value);
    }

    public function addLast(mixed $value): int
    {
        return array_push($this->values, $value);
    }

    public function removeFirst(): mixed
    {
        return array_shift($this->values);
    }

    public function removeLast(): mixed
    {
        return array_pop($this->values);
    }

    public function getFirst(): mixed
    {
        return reset($this->values);
    }

    public function getLast(): mixed
    {
        return end($this->values);
    }

    public function getLength(): int
    {
        return count($this->values);
    }

    public function makeEmpty(): void
    {
        $this->values = [];
    }
}
