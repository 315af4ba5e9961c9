<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Container\Container;
use Illuminate\Contracts\Queue\Job as JobContract;
use Illuminate\Queue\Jobs\Job;
use Rq\Task;

/** A leased task as Laravel's worker sees it. */
final class RqJob extends Job implements JobContract
{
    private readonly int $attempts;
    private mixed $payload = null;

    public function __construct(
        Container $container,
        private readonly Task $task,
        string $connectionName,
        string $queue,
    ) {
        $this->container = $container;
        $this->connectionName = $connectionName;
        $this->queue = $queue;
        $this->attempts = $task->getRuns();
    }

    public function getJobId(): string
    {
        return $this->uuid() ?? $this->task->getId();
    }

    public function getRawBody(): string
    {
        return $this->task->getBody();
    }

    /**
     * Decoded once: the worker asks about ten times for each job.
     *
     * @return array<string, mixed>
     */
    public function payload(): mixed
    {
        return $this->payload ??= parent::payload();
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
