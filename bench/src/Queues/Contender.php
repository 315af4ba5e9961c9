<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use Closure;
use Rq\Bench\Child;
use Rq\Bench\Trial;

/** A PHP queue, as its best users would run it. */
abstract class Contender
{
    abstract public function fill(int $port, Workload $work): void;

    /** Handles tasks until none is ready, and retries a failed one at once. */
    abstract public function drain(int $port, Workload $work): void;

    /** Tasks in the store, in any state. */
    abstract public function size(int $port): int;

    /**
     * Times draining $count tasks that are already waiting.
     *
     * @param array{padding?: int, spinNs?: int, failEvery?: int} $shape as for Workload
     * @return Closure(Trial): float
     */
    final public function draining(int $count, array $shape = [], int $workers = 1, bool $distant = false): Closure
    {
        return function (Trial $trial) use ($count, $shape, $workers, $distant): float {
            $work = new Workload($trial->size($count), ...$shape);
            $this->fill($trial->port, $work);
            $link = $distant ? new SlowLink($trial->port) : null;
            $port = $link->port ?? $trial->port;

            $rate = $trial->rate($work->count, fn () => $workers === 1
                ? $this->drain($port, $work)
                : $this->drainTogether($port, $work, $workers));
            $trial->expect(true, $work->isDoneOnce(), "each task done once ($work->done of $work->count)");
            $trial->expect(0, $this->size($trial->port), 'tasks left');

            return $rate;
        };
    }

    private function drainTogether(int $port, Workload $work, int $workers): void
    {
        $children = array_map(fn (): Child => new Child(function () use ($port, $work): Workload {
            $this->drain($port, $work);

            return $work;
        }), range(1, $workers));
        foreach ($children as $child) {
            $share = $child->join();
            $work->done += $share->done;
            $work->uidSum += $share->uidSum;
        }
    }
}
