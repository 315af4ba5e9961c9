<?php

/**
 * Assertions are silent when they hold. One that fails ends the process, so that no handler or Worker can catch it.
 */

declare(strict_types=1);

/** How long a test waits for something that must happen. Only a failing test waits this long. */
const PATIENCE = 30.0;

function fail(string $reason): never
{
    $callers = array_filter(debug_backtrace(), fn ($frame) => dirname($frame['file'] ?? __FILE__) !== __DIR__);
    echo "FAILED: $reason\n";
    foreach ($callers as ['file' => $file, 'line' => $line]) {
        printf("  %s:%d: %s\n", basename($file), $line, trim(@file($file)[$line - 1] ?? ''));
    }
    exit(1);
}

/** A value on one line, cut to a readable length. */
function describe(mixed $value): string
{
    $text = is_array($value) && array_is_list($value)
        ? '[' . implode(', ', array_map('describe', array_slice($value, 0, 30))) . (count($value) > 30 ? '...]' : ']')
        : preg_replace('/\n\s*/', ' ', var_export($value, true));
    return strlen($text) > 600 ? substr($text, 0, 600) . '...' : $text;
}

function check(bool $condition, string $what = 'the condition'): void
{
    $condition || fail("$what does not hold");
}

function same(mixed $expected, mixed $actual, string $what = ''): void
{
    if ($expected === $actual) {
        return;
    }
    $areLong = is_array($expected) && is_array($actual) && min(count($expected), count($actual)) > 20;
    for ($at = 0; $areLong && isset($expected[$at], $actual[$at]) && $expected[$at] === $actual[$at]; $at++) {
    }
    if ($at > 0) {
        $what .= " from element $at on,";
        [$expected, $actual] = [array_slice($expected, $at), array_slice($actual, $at)];
    }
    fail(ltrim("$what expected " . describe($expected) . ', got ' . describe($actual)));
}

function between(int|float $least, int|float $most, int|float $actual, string $what = ''): void
{
    ($actual >= $least && $actual <= $most) || fail(ltrim("$what expected $least to $most, got $actual"));
}

function contains(string $needle, string $text): void
{
    str_contains($text, $needle) || fail('expected ' . describe($needle) . ' in ' . describe($text));
}

function lacks(string $needle, string $text): void
{
    str_contains($text, $needle) && fail('expected no ' . describe($needle) . ' in ' . describe($text));
}

/** Requires $action to throw a $class with $fragment in its message, and returns what it threw. */
function throws(string $class, string $fragment, callable $action): Throwable
{
    try {
        $action();
    } catch (Throwable $thrown) {
        if ($thrown instanceof $class && str_contains($thrown->getMessage(), $fragment)) {
            return $thrown;
        }
        fail("expected $class with '$fragment', got " . $thrown::class . ": {$thrown->getMessage()}");
    }
    fail("expected $class with '$fragment', but nothing was thrown");
}

/** Polls $condition until it returns something truthy, and returns that. */
function wait_until(callable $condition, string $what = 'the condition', float $seconds = PATIENCE): mixed
{
    $deadline = hrtime(true) + $seconds * 1e9;
    for ($pause = 500; !($result = $condition()); $pause = min($pause * 2, 20_000)) {
        hrtime(true) < $deadline || fail("waited $seconds s for $what");
        usleep($pause);
    }
    return $result;
}
