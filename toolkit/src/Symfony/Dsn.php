<?php

declare(strict_types=1);

namespace Rq\Toolkit\Symfony;

use SensitiveParameter;

/** A DSN is "rq+" and the URL of a store, whose query may also hold the transport's own options. */
final class Dsn
{
    private const PREFIX = 'rq+';

    public static function isRq(#[SensitiveParameter] string $dsn): bool
    {
        return str_starts_with($dsn, self::PREFIX);
    }

    /**
     * @param list<string> $names the options to take out of the query
     * @return array{string, array<string, string>} the store's URL, and those options
     */
    public static function split(#[SensitiveParameter] string $dsn, array $names = []): array
    {
        [$url, $query] = explode('?', substr($dsn, strlen(self::PREFIX)), 2) + ['', ''];
        $options = $rest = [];
        foreach (array_filter(explode('&', $query)) as $pair) {
            [$name, $value] = explode('=', $pair, 2) + ['', ''];
            if (in_array($name, $names, true)) {
                $options[$name] = rawurldecode($value);
            } else {
                $rest[] = $pair;
            }
        }

        return [$rest ? $url . '?' . implode('&', $rest) : $url, $options];
    }
}
