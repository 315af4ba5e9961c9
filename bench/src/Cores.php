<?php

declare(strict_types=1);

namespace Rq\Bench;

use RuntimeException;

/**
 * Keeps servers on the last core and clients on the others. Left to the scheduler, the two sometimes share a core,
 * which changes the price of a round trip severalfold from one run to the next.
 */
final class Cores
{
    /** @var non-empty-list<int> */
    private static array $allowed;

    public static function count(): int
    {
        return count(self::allowed());
    }

    public static function pinServer(int $pid): void
    {
        self::pin($pid, array_slice(self::allowed(), -1));
    }

    /** Children and threads started later inherit it. */
    public static function pinClient(int $pid): void
    {
        self::pin($pid, array_slice(self::allowed(), 0, -1) ?: self::allowed());
    }

    /** For a job with no server. */
    public static function unpin(int $pid): void
    {
        self::pin($pid, self::allowed());
    }

    /** @param list<int> $cores */
    private static function pin(int $pid, array $cores): void
    {
        exec(sprintf('taskset --all-tasks --cpu-list --pid %s %d', implode(',', $cores), $pid), $output, $status);
        if ($status !== 0) {
            throw new RuntimeException("taskset could not pin process $pid");
        }
    }

    /** @return non-empty-list<int> the cores this process had at the start */
    private static function allowed(): array
    {
        if (!isset(self::$allowed)) {
            preg_match('/^Cpus_allowed_list:\s*(.+)$/m', (string) file_get_contents('/proc/self/status'), $match);
            self::$allowed = array_merge(...array_map(function (string $span): array {
                $ends = array_map(intval(...), explode('-', $span));

                return range($ends[0], end($ends));
            }, explode(',', $match[1] ?? '0')));
        }

        return self::$allowed;
    }
}
