<?php

declare(strict_types=1);

namespace Rq\Bench;

/** Arithmetic and spelling of measured numbers. */
final class Figure
{
    /** @param non-empty-array<float|int> $samples */
    public static function median(array $samples): float
    {
        sort($samples);
        $count = count($samples);

        return ($samples[intdiv($count - 1, 2)] + $samples[intdiv($count, 2)]) / 2;
    }

    /** Three significant digits, which is more than any figure here deserves: 1.23M, 45.6k, 0.789. */
    public static function format(float $value): string
    {
        $value = (float) sprintf('%.3g', $value);

        return match (true) {
            $value >= 1e6 => $value / 1e6 . 'M',
            $value >= 1e3 => $value / 1e3 . 'k',
            default => (string) round($value, 4),
        };
    }
}
