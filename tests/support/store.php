<?php

declare(strict_types=1);

/** The test's Redis, started on first use. */
function redis(): RedisServer
{
    static $server;

    return $server ??= new RedisServer();
}

/**
 * The URL of a new, empty store of the kind that RQ_TEST_STORE names: "redis" (the default), "sqlite", or the URL
 * of a running store, which then gets a prefix of its own.
 *
 * @param array<string, string|int|float> $options for the URL's query
 */
function store(array $options = []): string
{
    static $calls = 0;

    $kind = getenv('RQ_TEST_STORE') ?: 'redis';
    $unique = 'test-' . bin2hex(random_bytes(6));
    [$url, $defaults] = match ($kind) {
        'redis' => [redis()->url(), $calls++ ? ['prefix' => "$unique:"] : []],
        'sqlite' => ['sqlite://' . scratch("$unique.db"), []],
        default => [$kind, ['prefix' => "$unique:"]],
    };
    if (isset($options['prefix'], $defaults['prefix'])) {
        $options['prefix'] = $defaults['prefix'] . $options['prefix'];
    }
    $query = http_build_query($options + $defaults, encoding_type: PHP_QUERY_RFC3986);
    return $query === '' ? $url : $url . (str_contains($url, '?') ? '&' : '?') . $query;
}

/**
 * The extension's Lua scripts by name, as it sends them. The sha1() of one is what an EVALSHA of it holds.
 *
 * @return array<string, string>
 */
function scripts(): array
{
    $table = (new Process([PHP_BINARY, '-n', __DIR__ . '/../../src/store/lua/embed.php']))->finish();
    preg_match_all('/rq_script_(\w+) = .*?, \{"(.*)", \d+\}\};$/m', $table, $match);
    return array_combine($match[1], array_map('stripcslashes', $match[2]));
}
