<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use Closure;
use DomainException;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;
use Throwable;

/** rq, by default through a Worker with default settings. */
final class Rq extends Contender
{
    /** @param (Closure(Queue, Workload): void)|null $loop a loop of one's own, in place of the Worker */
    public function __construct(private readonly ?int $prefetch = null, private readonly ?Closure $loop = null)
    {
    }

    public static function queue(int $port): Queue
    {
        return new Queue("redis://127.0.0.1:$port", 'exports', backoff: [0]);
    }

    public function fill(int $port, Workload $work): void
    {
        self::queue($port)->addMessages($work->bodies());
    }

    public function drain(int $port, Workload $work): void
    {
        ($this->loop ?? $this->runWorker(...))(self::queue($port), $work);
    }

    public function size(int $port): int
    {
        $stats = self::queue($port)->getStats();

        return $stats->ready + $stats->delayed + $stats->blocked + $stats->running + $stats->dead;
    }

    private function runWorker(Queue $queue, Workload $work): void
    {
        $onError = fn (Throwable $error): null => $error instanceof DomainException ? null : throw $error;
        (new Worker(untilEmpty: true, prefetch: $this->prefetch, onError: $onError))
            ->handle($queue, fn (Task $task) => $work->handle($task->getBody()))
            ->run();
    }
}
