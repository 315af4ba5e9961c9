<?php

/**
 * Turns the PHP examples of a Markdown page into one script.
 *
 * Its blocks run in order, but for those fenced "php no-run". `EXPRESSION; // => VALUE` is an assertion. What a page
 * leaves to its reader, such as the function that a handler calls, is in tests/docs/<page>.inc.
 */

declare(strict_types=1);

/** Returns a script whose line numbers are the page's, or null if the page has no example. */
function example_script(string $page, RedisServer $server, int $mostBlocks = PHP_INT_MAX): ?string
{
    $lines = $imports = [];
    $blocks = 0;
    $inside = false;
    foreach (file($page, FILE_IGNORE_NEW_LINES) as $line) {
        if (str_starts_with(ltrim($line), '```')) {
            $inside = trim($line) === '```php' && ++$blocks <= $mostBlocks;
        } elseif ($inside && preg_match('/^use [^;(]+;$/', $line)) {
            $imports[$line] = $line;
        } elseif ($inside && !preg_match('/^(<\?php|declare\(strict_types=1\);)$/', $line)) {
            $lines[] = preg_replace('~^(\s*)(.+);\s*// => (.+)$~', '$1same($3, $2);', $line);
            continue;
        }
        $lines[] = '';
    }

    $name = basename($page, '.md');
    $code = preg_replace(
        [
            '~redis://(127\.0\.0\.1|localhost)(:6379)?(?![:\d])~',
            '~sqlite:(?!:memory:)[\w/.-]*?([\w.-]+)(?=[\'"?])~',
            // A worker that would wait for ever returns once its queues are empty.
            '~new ((?:\\\\?Rq\\\\)?Worker)\b(?!\()~',
            '~new ((?:\\\\?Rq\\\\)?Worker)\((?![^;]*untilEmpty)~',
        ],
        [$server->url(), 'sqlite://' . scratch("$name-") . '$1', 'new $1()', 'new $1(untilEmpty: true, '],
        implode("\n", $lines),
    );
    $includes = array_map(
        fn ($file) => 'require ' . var_export($file, true) . ';',
        array_filter([__DIR__ . '/bootstrap.php', __DIR__ . "/../docs/$name.inc"], 'is_file'),
    );
    return $blocks ? '<?php ' . implode(' ', [...$imports, ...$includes]) . $code : null;
}

/** Requires that an example ends well, and that neither PHP nor a Worker reported a mistake in it. */
function check_example(string $page, Process $example): void
{
    $mistakes = '/^(PHP )?(Warning|Notice|Deprecated|Fatal error):|undefined|(Type|Value|ArgumentCount)Error/mi';
    if ($example->wait() !== 0 || preg_match($mistakes, $example->output())) {
        fail(basename($page) . " ended with {$example->wait()}:\n{$example->output()}");
    }
}
