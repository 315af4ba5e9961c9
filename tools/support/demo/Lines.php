<?php

declare(strict_types=1);

namespace Rq\Demo;

use Generator;
use RuntimeException;

/** What the demo queues. */
final class Lines
{
    /** @return Generator<string> */
    public static function ofOrders(int $count): Generator
    {
        $cities = ['Lisbon', 'Nairobi', 'Osaka', 'Quito', 'Tallinn', 'Winnipeg'];
        for ($order = 1; $order <= $count; $order++) {
            $placed = gmdate('c', 1_750_000_000 + 7 * $order);
            yield sprintf('%d,%s,%s,%.2F', $order, $placed, $cities[$order % 6], mt_rand(100, 50_000) / 100);
        }
    }

    /** @return Generator<string> */
    public static function ofFile(string $path): Generator
    {
        if (!is_readable($path) || is_dir($path)) {
            throw new RuntimeException("Cannot read $path: " . (is_dir($path) ? 'it is a folder' : 'no such file'));
        }
        return self::split(gzopen($path, 'r') ?: throw new RuntimeException("Cannot read $path"));
    }

    /**
     * @param resource $file
     * @return Generator<string>
     */
    private static function split($file): Generator
    {
        $line = fgets($file);
        if (preg_match('/^(\xFF\xFE|\xFE\xFF)/', (string) $line)) {
            throw new RuntimeException('The file is UTF-16: save it as UTF-8');
        }
        for (; $line !== false; $line = fgets($file)) {
            // Old Mac programs end a line with a bare carriage return.
            yield from explode("\r", (string) preg_replace('/\r*\n\z|\r\z/', '', $line));
        }
    }
}
