<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A message that this process holds. Settle it with confirm(), fail() or release(); a Worker does so for its handler.
 * Settling a task whose lease is gone changes nothing, and throws LeaseLostException.
 *
 * @strict-properties
 * @not-serializable
 */
final class Task
{
    private function __construct()
    {
    }

    /** The id of its message, or else one that rq gave it. */
    public function getId(): string
    {
    }

    public function getMessage(): Message
    {
    }

    public function getBody(): mixed
    {
    }

    /** 1, plus its failures. */
    public function getAttempt(): int
    {
    }

    /** 1, plus its failures, crashes and release() calls: what frameworks call attempts. */
    public function getRuns(): int
    {
    }

    public function getQueue(): Queue
    {
    }

    /** Whether it is open and still this process's. It asks the store. */
    public function isHeld(): bool
    {
    }

    /** Stores a fraction from 0 to 1 in its record, if it has one. Trouble with the store never fails the task. */
    public function setProgress(float $fraction): void
    {
    }

    /** True once the store has it, and false if the task was settled already. A kept record gets the result. */
    public function confirm(mixed $result = null): bool
    {
    }

    /** Uses an attempt. The task backs off, or waits $delay; after its last attempt, or without $retry, it is dead. */
    public function fail(\Throwable|string $error, bool $retry = true, ?float $delay = null): void
    {
    }

    /** Hands it back without using an attempt. */
    public function release(float $delay = 0): void
    {
    }
}
