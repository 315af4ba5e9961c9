<?php

declare(strict_types=1);

namespace Rq\Toolkit\Report;

/** Values as text for people. Nothing that comes out can steer a terminal or hide what stands beside it. */
final class Text
{
    /** The bytes of C1 controls, line separators, and the marks that reorder text. */
    public const STEERING = '\xC2[\x80-\x9F]|\xD8\x9C|\xE2\x80[\x8E\x8F\xA8-\xAE]|\xE2\x81[\xA6-\xA9]';

    private const MULTIBYTE = '[\xC2-\xDF][\x80-\xBF]'
        . '|(?:\xE0[\xA0-\xBF]|\xED[\x80-\x9F]|[\xE1-\xEC\xEE\xEF][\x80-\xBF])[\x80-\xBF]'
        . '|(?:\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8F])[\x80-\xBF]{2}';

    private const UNSAFE = '/' . self::STEERING . '|(?:' . self::MULTIBYTE . ')(*SKIP)(*FAIL)|[^\x20-\x7E]/';

    /** One line of valid UTF-8, with controls and stray bytes written as escapes. */
    public static function line(string $bytes): string
    {
        return (string) preg_replace_callback(self::UNSAFE, static fn (array $match): string => match ($match[0]) {
            "\n" => '\n',
            "\r" => '\r',
            "\t" => '\t',
            default => '\x' . implode('\x', str_split(strtoupper(bin2hex($match[0])), 2)),
        }, $bytes);
    }

    /** The same, but line breaks stay. */
    public static function block(string $bytes): string
    {
        return implode("\n", array_map(self::line(...), explode("\n", $bytes)));
    }

    /** The start of a body, on one line. */
    public static function preview(mixed $body, int $bytes = 100): string
    {
        return self::line(self::shorten(is_string($body) ? $body : Json::encode($body), $bytes));
    }

    /** A body laid out for reading. */
    public static function body(mixed $body, int $bytes = PHP_INT_MAX): string
    {
        return self::block(self::shorten(is_string($body) ? $body : Json::encode($body, JSON_PRETTY_PRINT), $bytes));
    }

    /** Cuts between characters, and marks the cut. */
    public static function shorten(string $text, int $bytes): string
    {
        if (strlen($text) <= $bytes) {
            return $text;
        }
        return preg_replace('/(?:[\xC0-\xFF][\x80-\xBF]{0,3}|.)\z/s', '', substr($text, 0, $bytes + 1)) . '…';
    }

    public static function duration(float $seconds): string
    {
        $whole = (int) $seconds;

        return match (true) {
            $seconds < 0.01 => sprintf('%.2Fms', $seconds * 1000),
            $seconds < 1 => sprintf('%dms', $seconds * 1000),
            $seconds < 10 => round($seconds, 1) . 's',
            $seconds < 60 => "{$whole}s",
            $seconds < 3600 => sprintf('%dm %ds', intdiv($whole, 60), $whole % 60),
            $seconds < 86400 => sprintf('%dh %dm', intdiv($whole, 3600), intdiv($whole, 60) % 60),
            default => sprintf('%dd %dh', intdiv($whole, 86400), intdiv($whole, 3600) % 24),
        };
    }

    /** "1 task", "2,000 tasks". */
    public static function count(int $count, string $noun): string
    {
        return number_format($count) . ' ' . $noun . ($count === 1 ? '' : 's');
    }
}
