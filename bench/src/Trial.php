<?php

declare(strict_types=1);

namespace Rq\Bench;

use Closure;
use Redis;
use RuntimeException;

/** What a contender is given for one measurement, which runs in a process of its own against an empty Redis. */
final class Trial
{
    public readonly string $url;

    /** @param string $directory an empty one, removed after the measurement */
    public function __construct(
        public readonly int $port,
        public readonly string $directory,
        public readonly bool $smoke,
    ) {
        $this->url = "redis://127.0.0.1:$port";
    }

    /** How much work to do: $full, or in a smoke run $smoke, by default a hundredth. */
    public function size(int $full, ?int $smoke = null): int
    {
        return $this->smoke ? $smoke ?? max(1, intdiv($full, 100)) : $full;
    }

    /** A new phpredis connection. */
    public function redis(): Redis
    {
        $redis = new Redis();
        $redis->connect('127.0.0.1', $this->port);

        return $redis;
    }

    public function seconds(Closure $work): float
    {
        $start = hrtime(true);
        $work();

        return (hrtime(true) - $start) / 1e9;
    }

    /** Operations a second, when $work does $count of them. */
    public function rate(int $count, Closure $work): float
    {
        return $count / $this->seconds($work);
    }

    /** Fails the row unless the work was really done. */
    public function expect(mixed $expected, mixed $actual, string $what): void
    {
        if ($expected !== $actual) {
            [$expected, $actual] = [var_export($expected, true), var_export($actual, true)];
            throw new RuntimeException("$what: expected $expected, got $actual");
        }
    }

    /**
     * Runs a program to its end.
     *
     * @param list<string|int> $command
     * @return string its output
     */
    public function execute(array $command): string
    {
        $words = array_map(fn (string|int $word): string => escapeshellarg((string) $word), $command);
        exec(implode(' ', $words), $output, $status);
        $this->expect(0, $status, "exit status of $command[0]");

        return implode("\n", $output);
    }
}
