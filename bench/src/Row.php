<?php

declare(strict_types=1);

namespace Rq\Bench;

use Closure;

/** One job, done by rq and by each peer. */
final class Row
{
    /**
     * @param array<string, Closure(Trial): (float|int)> $contenders rq first; each does the job, checks that it
     *     was done and returns its figure
     * @param array<string, float|int> $targets by peer: how many times better than it rq must be
     * @param float|null $limit the most that rq's own figure may be
     * @param bool $cost whether less is better, as for time or memory; a row with a limit is a cost
     * @param bool $chart whether the chart shows rq's lead over the best peer
     */
    public function __construct(
        public readonly string $name,
        public readonly string $title,
        public readonly string $unit,
        public readonly array $contenders,
        public readonly array $targets = [],
        public readonly ?float $limit = null,
        public readonly bool $cost = false,
        public readonly int $rounds = 3,
        public readonly bool $chart = false,
    ) {
    }

    /**
     * How many times better rq is than each peer.
     *
     * @param array<string, float> $figures by contender, rq first
     * @return array<string, float>
     */
    public function ratios(array $figures): array
    {
        $own = (float) array_shift($figures);
        $isCost = $this->cost || $this->limit !== null;

        return array_map(fn (float $peer): float => $isCost ? fdiv($peer, $own) : fdiv($own, $peer), $figures);
    }

    /**
     * The row as lines of a table, one for each peer and one for a limit.
     *
     * @param array<string, float> $figures by contender, rq first
     * @return list<list<string>> job, rq, peer, the peer's figure, ratio, target, verdict
     */
    public function lines(array $figures): array
    {
        $own = (float) reset($figures);
        $lines = [];
        if ($this->limit !== null) {
            $lines[] = ['', '', '', '≤ ' . Figure::format($this->limit), $own <= $this->limit ? 'met' : 'MISSED'];
        }
        foreach ($this->ratios($figures) as $peer => $ratio) {
            $target = $this->targets[$peer] ?? null;
            $verdict = $target === null ? ['', ''] : ["{$target}×", $ratio >= $target ? 'met' : 'MISSED'];
            $lines[] = [$peer, Figure::format($figures[$peer]), Figure::format($ratio) . '×', ...$verdict];
        }
        $first = [$this->title, Figure::format($own) . " $this->unit", ...array_shift($lines) ?? ['', '', '', '', '']];

        return [$first, ...array_map(fn (array $line): array => ['', '', ...$line], $lines)];
    }
}
