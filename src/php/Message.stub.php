<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A body with options. Wherever a Message is taken, so is a bare body.
 *
 * @strict-properties
 * @not-serializable
 */
final class Message
{
    /**
     * @phpstan-param mixed $body null, bool, int, float, any bytes, or arrays of those; it comes back identical
     * @phpstan-param float|\DateTimeInterface $delay seconds until it is ready, or the time at which it is
     * @phpstan-param int $priority from -100 to 100; higher runs first
     * @phpstan-param string|null $id gives the task a record, and refuses a duplicate while that exists
     * @phpstan-param float $keep seconds for which the record outlives confirmation; needs $id
     * @phpstan-param string|null $debounce replaces a still delayed message with this key; needs $delay
     * @phpstan-param string|null $group tasks of one group run one at a time, in order
     * @phpstan-param int|null $maxAttempts overrides the queue's
     * @phpstan-param float|null $timeout overrides the worker's
     */
    public function __construct(
        mixed $body,
        float|\DateTimeInterface $delay = 0,
        int $priority = 0,
        ?string $id = null,
        float $keep = 0,
        ?string $debounce = null,
        ?string $group = null,
        ?int $maxAttempts = null,
        ?float $timeout = null,
    ) {
    }

    public function getBody(): mixed
    {
    }
}
