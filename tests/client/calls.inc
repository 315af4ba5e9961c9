<?php

/**
 * What the tables of random calls are made of. Each row of one returns a method's arguments, or a Call where more must
 * be said, or null to let its turn pass.
 */

declare(strict_types=1);

final class Call
{
    /**
     * @param ?array $words the raw command that phpredis 6 documents the call to be, for what phpredis 5 lacks
     * @param ?Closure $shape what phpredis 6 documents that it then makes of the reply
     * @param ?Closure $settle removes from a result what two servers need not agree on
     */
    public function __construct(
        public array $arguments,
        public ?array $words = null,
        public ?Closure $shape = null,
        public ?Closure $settle = null,
    ) {
    }
}

/** A key among the words of a raw command, which has to be given the prefix. */
final class Key
{
    public function __construct(public string $name)
    {
    }
}

function one(mixed ...$choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

function some(Closure $make, int $least = 1): array
{
    return array_map(fn () => $make(), array_fill(0, mt_rand($least, 3), null));
}

/** Mostly a key of the right type, sometimes a missing one or one of another type. */
function key_of(string $type): string
{
    $chance = mt_rand(0, 11);
    return ($chance > 1 ? $type : one('string', 'hash', 'list', 'set', 'zset')) . one('1', '2', "\0导");
}

function marked(string ...$names): array
{
    return array_map(fn ($name) => new Key($name), $names);
}

function to_map(mixed $list, Closure $convert): mixed
{
    if (!is_array($list)) {
        return $list;
    }
    $pairs = array_chunk($list, 2);
    return array_combine(array_column($pairs, 0), array_map($convert, array_column($pairs, 1)));
}

function to_score(mixed $text): mixed
{
    return is_string($text) ? ['inf' => INF, '-inf' => -INF][$text] ?? (float) $text : $text;
}

function to_scores(mixed $list): mixed
{
    return to_map($list, to_score(...));
}

function sorted(mixed $list): mixed
{
    if (is_array($list)) {
        array_is_list($list) ? sort($list, SORT_STRING) : ksort($list, SORT_STRING);
    }
    return $list;
}

function member(): string
{
    return one('a', 'b', 'c', '7', '-1', '007', '', "\r\n\0\xff");
}

function value(): mixed
{
    return one(member(), member(), mt_rand(-9, 99), 1.5, 0.1 + 0.2, PHP_INT_MAX, true, null, str_repeat('x', 70));
}

function small(): int
{
    return mt_rand(-3, 4);
}

/** Long, and far apart, so that the time which a test takes changes nothing. */
function seconds(): int
{
    return mt_rand(1, 9) * 100_000;
}

function pairs(Closure $name): array
{
    $names = some($name);
    return array_combine($names, array_map(fn () => value(), $names));
}

function rounded(int $unit): Closure
{
    return fn ($time) => is_int($time) && $time > 0 ? round($time / $unit) : $time;
}
