<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Queue\Jobs\InspectedJob;
use Illuminate\Support\Collection;
use Rq\Queue;
use Rq\State;
use Rq\TaskInfo;
use Rq\Toolkit\Listing;
use UnitEnum;

/** The counts and lists that Laravel asks of a driver. The lists exist from Laravel 13. */
trait QueueInspection
{
    public function size($queue = null): int
    {
        $stats = $this->getRqQueue($queue)->getStats();

        return $stats->ready + $stats->delayed + $stats->running;
    }

    /** @param UnitEnum|string|int|null $queue */
    public function pendingSize($queue = null): int
    {
        return $this->getRqQueue($queue)->getLength();
    }

    /** @param UnitEnum|string|int|null $queue */
    public function delayedSize($queue = null): int
    {
        return $this->getRqQueue($queue)->getStats()->delayed;
    }

    /** @param UnitEnum|string|int|null $queue */
    public function reservedSize($queue = null): int
    {
        return $this->getRqQueue($queue)->getStats()->running;
    }

    /** @param UnitEnum|string|int|null $queue */
    public function creationTimeOfOldestPendingJob($queue = null): ?int
    {
        $oldest = $this->getRqQueue($queue)->list(State::Ready, limit: 1)[0] ?? null;

        return self::payloadOf($oldest?->body)['createdAt'] ?? null;
    }

    public function totalSize(): int
    {
        return $this->names()->sum($this->size(...));
    }

    public function totalPendingSize(): int
    {
        return $this->names()->sum($this->pendingSize(...));
    }

    public function totalDelayedSize(): int
    {
        return $this->names()->sum($this->delayedSize(...));
    }

    public function totalReservedSize(): int
    {
        return $this->names()->sum($this->reservedSize(...));
    }

    /** @return Collection<int, InspectedJob> */
    public function pendingJobs(UnitEnum|string|int|null $queue = null): Collection
    {
        return $this->inspect($queue, State::Ready);
    }

    /** @return Collection<int, InspectedJob> */
    public function delayedJobs(UnitEnum|string|int|null $queue = null): Collection
    {
        return $this->inspect($queue, State::Delayed);
    }

    /** @return Collection<int, InspectedJob> */
    public function reservedJobs(UnitEnum|string|int|null $queue = null): Collection
    {
        return $this->inspect($queue, State::Running);
    }

    /** @return Collection<int, InspectedJob> */
    public function allPendingJobs(): Collection
    {
        return $this->names()->flatMap($this->pendingJobs(...));
    }

    /** @return Collection<int, InspectedJob> */
    public function allDelayedJobs(): Collection
    {
        return $this->names()->flatMap($this->delayedJobs(...));
    }

    /** @return Collection<int, InspectedJob> */
    public function allReservedJobs(): Collection
    {
        return $this->names()->flatMap($this->reservedJobs(...));
    }

    /** @return Collection<int, string> */
    private function names(): Collection
    {
        return new Collection(Queue::names($this->store->getValue()));
    }

    /** @return Collection<int, InspectedJob> */
    private function inspect(UnitEnum|string|int|null $queue, State $state): Collection
    {
        $tasks = new Collection(iterator_to_array(Listing::of($this->getRqQueue($queue), $state), false));

        return $tasks->map(fn (TaskInfo $task) => InspectedJob::fromPayload($task->body, queue: $this->name($queue)));
    }
}
