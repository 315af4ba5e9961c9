<?php

/** Random calls of every command that the file store has, as Lua. */

declare(strict_types=1);

function one_of(mixed ...$choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

/** The Lua for between 1 and $most arguments. */
function several(int $most, callable $make): string
{
    return implode(', ', array_map(fn () => $make(), range(1, one_of(1, 1, mt_rand(1, $most)))));
}

/** Mostly a key of the command's own type. */
function some_key(?string $type = null): string
{
    $type = $type && mt_rand(0, 40) ? $type : one_of('list', 'hash', 'zset');
    return one_of("'$type'", "'$type'", "'$type\\0b'", "'$type" . mt_rand(0, 60) . "'");
}

function some_name(): string
{
    $odd = one_of("''", "'\\0'", "'\\255'", '7', "'07'", "('n'):rep(4100)");
    return mt_rand(0, 3) ? "'m" . mt_rand(0, 25) . "'" : $odd;
}

function some_value(): string
{
    $text = "('" . mt_rand() . "\\0'):rep(" . one_of(1, 1, 15, 15, 100, 400) . ')';
    return one_of($text, $text, $text, "''", '0.125', '-3', '1700000000123456', "'9223372036854775807'", "'01'");
}

function some_index(): string
{
    return (string) one_of(0, -1, 1, -2, mt_rand(-9, 9), mt_rand(-90, 90), "'" . mt_rand(-9, 9) . "'");
}

function some_score(): string
{
    return (string) one_of(mt_rand(-4, 4), mt_rand(1, 9) / 4, '1700000000123456', "'inf'", "'-inf'", "'1e3'");
}

function some_bound(string $usual): string
{
    return one_of($usual, some_score(), "'(" . trim(some_score(), "'") . "'", mt_rand(0, 20) ? $usual : "'x'");
}

/** @return array<string, callable(): string> what makes the arguments of each command */
function command_arguments(): array
{
    $scores = fn () => one_of('', ", 'WITHSCORES'");
    $ranks = fn () => some_index() . ', ' . some_index();
    $bounds = fn () => some_bound("'-inf'") . ', ' . some_bound("'+inf'");
    $on = fn ($type, $rest = null) => fn () => some_key($type) . ($rest ? ', ' . $rest() : '');
    $names = fn () => several(5, 'some_name');
    $keys = fn () => several(2, 'some_key');
    $limit = fn () => one_of('', ", 'LIMIT', " . $ranks());

    return [
        'DEL' => $keys,
        'UNLINK' => $keys,
        'EXISTS' => $keys,
        'HGET' => $on('hash', 'some_name'),
        'HMGET' => $on('hash', $names),
        'HSET' => $on('hash', fn () => several(8, fn () => some_name() . ', ' . some_value())),
        'HDEL' => $on('hash', $names),
        'HINCRBY' => $on('hash', fn () => some_name() . ', ' . one_of(1, -7, 0, "'12'", 0.5)),
        'HGETALL' => $on('hash'),
        'HLEN' => $on('hash'),
        'LLEN' => $on('list'),
        'LRANGE' => $on('list', $ranks),
        'LTRIM' => $on('list', fn () => one_of($ranks(), mt_rand(0, 9) . ', ' . -mt_rand(1, 9), '0, -2')),
        'LINDEX' => $on('list', 'some_index'),
        'LPUSH' => $on('list', fn () => several(60, 'some_value')),
        'RPUSH' => $on('list', fn () => several(60, 'some_value')),
        'LPOP' => $on('list'),
        'ZADD' => $on('zset', fn () => one_of('', '', "'NX', ")
            . several(20, fn () => some_score() . ', ' . some_name())),
        'ZREM' => $on('zset', $names),
        'ZSCORE' => $on('zset', 'some_name'),
        'ZRANK' => $on('zset', 'some_name'),
        'ZCARD' => $on('zset'),
        'ZCOUNT' => $on('zset', $bounds),
        'ZRANGE' => $on('zset', fn () => $ranks() . $scores()),
        'ZREVRANGE' => $on('zset', fn () => $ranks() . $scores()),
        'ZRANGEBYSCORE' => $on('zset', fn () => $bounds() . $scores() . $limit()),
        'ZREMRANGEBYSCORE' => $on('zset', $bounds),
    ];
}

/** A script of a few calls, which returns the type and the value of each reply. */
function random_script(): string
{
    $commands = command_arguments();
    $calls = several(12, function () use ($commands) {
        $name = one_of(array_rand($commands), array_rand($commands), one_of('LPUSH', 'RPUSH', 'HSET', 'ZADD'));
        return "try('$name', {$commands[$name]()})";
    });

    // A hash has no order, so its pairs are sorted.
    return 'local function try(name, ...) local ok, reply = pcall(redis.call, name, ...) '
        . "if not ok then return 'failed' end "
        . "if name == 'HGETALL' then local pairs = {} for i = 1, #reply, 2 do "
        . "pairs[#pairs + 1] = table.concat({(reply[i] .. reply[i + 1]):byte(1, 40)}, ' ') .. #reply[i + 1] end "
        . 'table.sort(pairs) reply = pairs end '
        . "return {type(reply), reply} end return {{$calls}}";
}

/** A reply of Redis as the driver prints it. */
function as_words(mixed $reply): string
{
    return match (true) {
        $reply === null => 'nil ',
        is_int($reply) => "$reply ",
        is_string($reply) => 'x' . bin2hex($reply) . ' ',
        default => '[ ' . implode('', array_map('as_words', $reply)),
    };
}

/**
 * Builds the driver, with sanitizers, and runs the scripts on a store, in a locale that writes a half as 0,5.
 *
 * @return list<string>
 */
function drive(string $database, array $scripts): array
{
    $plain = ['LD_PRELOAD' => '', 'ASAN_OPTIONS' => '', 'UBSAN_OPTIONS' => ''];
    if (!is_file(scratch('driver'))) {
        $build = 'cc -fsanitize=address,undefined -fno-sanitize-recover=all -D_GNU_SOURCE -I. -pthread -o "$0" '
            . 'tests/file-store/driver.c src/sqlite/*.c src/base/{args,buffer,bytes,error,fork,memory,reply}.c '
            . '$(pkg-config --cflags --libs sqlite3 lua5.1) -lm';
        (new Process(['bash', '-c', $build, scratch('driver')], $plain, __DIR__ . '/../..'))->finish(3 * PATIENCE);
        (new Process(['localedef', '-i', 'de_DE', '-f', 'ISO-8859-1', scratch('comma')], $plain))->finish();
    }
    file_put_contents(scratch('scripts'), implode("\n", $scripts));
    $locale = ['LOCPATH' => scratch(), 'LC_ALL' => 'comma'];
    $output = (new Process([scratch('driver'), $database, scratch('scripts')], $plain + $locale))->finish();
    return explode("\n", substr($output, 0, -1));
}
