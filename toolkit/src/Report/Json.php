<?php

declare(strict_types=1);

namespace Rq\Toolkit\Report;

/** JSON for any value that a task can hold, safe to print on a terminal. */
final class Json
{
    private const FLAGS = JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_PRESERVE_ZERO_FRACTION;

    /** Above the depth of any body. */
    private const DEPTH = 8192;

    public static function encode(mixed $value, int $flags = 0): string
    {
        $flags |= self::FLAGS;
        $json = json_encode($value, $flags, self::DEPTH);
        if ($json === false) {
            $json = json_encode(self::representable($value), $flags | JSON_THROW_ON_ERROR, self::DEPTH);
        }

        return (string) preg_replace_callback(
            '/\x7F|' . Text::STEERING . '/',
            static fn (array $match): string => $match[0] === "\x7F"
                ? '\u007f'
                : trim(json_encode($match[0], JSON_THROW_ON_ERROR), '"'),
            $json,
        );
    }

    /** JSON has no way to write bytes, infinity or NaN. */
    private static function representable(mixed $value): mixed
    {
        if (is_array($value)) {
            $items = [];
            foreach ($value as $key => $item) {
                $items[is_int($key) || preg_match('//u', $key) ? $key : Text::line($key)] = self::representable($item);
            }
            return $items;
        }

        return match (true) {
            is_string($value) && !preg_match('//u', $value) => ['base64' => base64_encode($value)],
            is_float($value) && !is_finite($value) => var_export($value, true),
            default => $value,
        };
    }
}
