<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use DomainException;
use Generator;

/** The tasks of a job and the handler that does them, the same for every queue. */
final class Workload
{
    public int $done = 0;
    public int $uidSum = 0;

    /** @var array<int, true> */
    private array $failed = [];

    /**
     * @param int $padding bytes added to each body
     * @param int $spinNs CPU time that the handler takes
     * @param int $failEvery one task in this many fails on its first run
     */
    public function __construct(
        public readonly int $count,
        public readonly int $padding = 0,
        public readonly int $spinNs = 0,
        public readonly int $failEvery = 0,
    ) {
    }

    /** @return Generator<int, array<string, int|string>> */
    public function bodies(): Generator
    {
        $format = 'csv' . str_repeat('x', $this->padding);
        for ($uid = 1; $uid <= $this->count; $uid++) {
            yield ['uid' => $uid, 'type' => 'order_export', 'shop' => 4711, 'at' => 1790000000, 'format' => $format];
        }
    }

    /** @param array<string, mixed> $body */
    public function handle(array $body): void
    {
        $uid = $body['uid'];
        if ($this->spinNs) {
            $end = hrtime(true) + $this->spinNs;
            while (hrtime(true) < $end) {
                continue;
            }
        }
        if ($this->failEvery && $uid % $this->failEvery === 0 && !isset($this->failed[$uid])) {
            $this->failed[$uid] = true;
            throw new DomainException('the first run fails');
        }
        $this->uidSum += $uid;
        $this->done++;
    }

    public function isDoneOnce(): bool
    {
        return $this->done === $this->count && $this->uidSum === intdiv($this->count * ($this->count + 1), 2);
    }
}
