<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Container\Container;
use Illuminate\Contracts\Queue\Job as JobContract;
use Illuminate\Queue\Jobs\Job;
use Rq\Exception;
use Rq\Task;

/** A leased task as Laravel's worker sees it. */
final class RqJob extends Job implements JobContract
{
    private const FORGOTTEN_DELAY = 1;

    private readonly int $attempts;

    /** @param array<string, mixed> $payload the body, decoded once: the worker asks about ten times for each job */
    public function __construct(
        Container $container,
        private readonly Task $task,
        private readonly array $payload,
        string $connectionName,
        string $queue,
    ) {
        $this->container = $container;
        $this->connectionName = $connectionName;
        $this->queue = $queue;
        $this->attempts = $task->getRuns();
    }

    /** A job that is neither deleted nor released uses an attempt, as on other drivers, or it would run for ever. */
    public function __destruct()
    {
        try {
            if (!$this->isDeletedOrReleased() && $this->task->isHeld()) {
                $this->task->fail('neither deleted nor released', delay: self::FORGOTTEN_DELAY);
            }
        } catch (Exception) {
            // It comes back when its lease runs out.
        }
    }

    public function getJobId(): string
    {
        return $this->uuid() ?? $this->task->getId();
    }

    public function getRawBody(): string
    {
        return $this->task->getBody();
    }

    /** @return array<string, mixed> */
    public function payload(): array
    {
        return $this->payload;
    }

    public function attempts(): int
    {
        return $this->attempts;
    }

    public function delete(): void
    {
        parent::delete();
        $this->task->confirm();
    }

    /** Task::release() would put it at the front, where a job that keeps releasing itself holds up all the others. */
    public function release($delay = 0): void
    {
        parent::release($delay);
        $this->task->fail('released for another attempt', delay: max(0, $this->secondsUntil($delay)));
    }

    public function getTask(): Task
    {
        return $this->task;
    }
}
