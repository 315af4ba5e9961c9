<?php

/** @generate-class-entries */

namespace Rq;

/**
 * What the store knew of a task at one instant. Times are Unix seconds on the store's clock.
 *
 * @strict-properties
 */
final class TaskInfo implements \JsonSerializable
{
    public readonly string $id;
    public readonly State $state;
    /** Null once it is done; the stored bytes if they cannot be decoded. */
    public readonly mixed $body;
    public readonly int $priority;
    public readonly ?string $group;
    /** Its failures, and one more while it runs or once it is done. */
    public readonly int $attempts;
    public readonly int $crashes;
    /** From 0 to 1. */
    public readonly float $progress;
    public readonly mixed $result;
    /** Of its last failure or crash. */
    public readonly ?string $error;
    /** The "host:pid" that has it, or that had it last if it is done or dead. */
    public readonly ?string $holder;
    public readonly float $addedAt;
    public readonly float $dueAt;
    public readonly ?float $startedAt;
    public readonly ?float $finishedAt;

    private function __construct()
    {
    }

    /**
     * @phpstan-return array<string, mixed>
     * @implementation-alias Rq\Stats::jsonSerialize
     */
    public function jsonSerialize(): array
    {
    }
}
