<?php

declare(strict_types=1);

function key_calls(): array
{
    $k = fn () => key_of(one('string', 'hash', 'list', 'set', 'zset'));
    $keys = fn () => one(some($k), [some($k)]);
    $bool = fn ($reply) => (bool) $reply;
    $expire = fn (string $verb, int $base, int $unit) => fn () => one([$k(), ($base + seconds()) * $unit], new Call(
        $a = [$k(), ($base + seconds() + ($base ? 0 : 50_000)) * $unit, $base ? one('NX', 'GT') : one('NX', 'XX')],
        [$verb, new Key($a[0]), $a[1], $a[2]],
        $bool,
    ));
    $timeOf = fn (string $verb, int $unit) => fn () => new Call([$a = $k()], [$verb, new Key($a)], null, fn ($at) =>
        rounded($unit)(is_int($at) && $at > 0 ? $at - START * intdiv($unit, 10_000) : $at));

    return [
        'ping' => fn () => one([], ['hello']),
        'echo' => fn () => [member()],
        'dbSize' => fn () => [],
        'time' => fn () => new Call([], settle: fn ($time) => array_map('gettype', $time)),
        'info' => fn () => new Call(['cluster']),
        'config' => fn () => one(['get', 'maxmemory'], ['set', 'maxmemory', '0'], ['GET', 'nothing']),
        'client' => fn () => one(['setname', 'tested'], ['getname']),
        'wait' => fn () => [0, 1],
        'select' => fn () => [one(0, 0, 0, 1)],
        'swapdb' => fn () => [2, 3],
        'flushDB' => fn () => mt_rand(0, 5) ? null : [],
        'flushAll' => fn () => mt_rand(0, 9) ? null : [],
        'del' => $keys,
        'delete' => fn () => new Call([$a = $k()], ['DEL', new Key($a)]),
        'unlink' => $keys,
        'exists' => $keys,
        'touch' => fn () => new Call($a = some($k), ['TOUCH', ...marked(...$a)]),
        'type' => fn () => [$k()],
        'keys' => fn () => new Call([one('*', 'list*', 'none*')], settle: sorted(...)),
        'randomKey' => fn () => new Call([], settle: gettype(...)),
        'rename' => fn () => [key_of($type = one('list', 'zset')), key_of($type)],
        'renameNx' => fn () => [key_of('hash'), key_of('hash')],
        'copy' => fn () => one(
            new Call($a = [key_of('set'), key_of('set')], ['COPY', ...marked(...$a)], $bool),
            new Call([...$a, ['db' => 1, 'replace' => true]], ['COPY', ...marked(...$a), 'DB', 1, 'REPLACE'], $bool),
        ),
        'move' => fn () => [$k(), 1],
        'expire' => $expire('EXPIRE', 0, 1),
        'pexpire' => $expire('PEXPIRE', 0, 1000),
        'expireAt' => $expire('EXPIREAT', START + 1_000_000, 1),
        'pexpireAt' => $expire('PEXPIREAT', START + 1_000_000, 1000),
        'persist' => fn () => [$k()],
        'ttl' => fn () => new Call([$k()], settle: rounded(10_000)),
        'pttl' => fn () => new Call([$k()], settle: rounded(10_000_000)),
        'expiretime' => $timeOf('EXPIRETIME', 10_000),
        'pexpiretime' => $timeOf('PEXPIRETIME', 10_000_000),
        'dump' => fn () => new Call([$k()], settle: fn ($bytes) => $bytes ? strlen($bytes) > 10 : $bytes),
        'restore' => fn () => new Call(
            [$a = key_of('string'), 0, $bytes = one(DUMPED, 'garbage'), ['replace']],
            ['RESTORE', new Key($a), 0, $bytes, 'REPLACE'],
        ),
        'object' => fn () => ['encoding', $k()],
        'sort' => fn () => [key_of('list'), one(
            ['sort' => 'asc'],
            ['alpha' => true],
            ['alpha' => true, 'sort' => 'desc', 'limit' => [0, 2], 'get' => ['#', 'string*']],
        )],
        'sort_ro' => fn () => new Call([$a = key_of('list'), ['alpha' => true]], ['SORT_RO', new Key($a), 'ALPHA']),
        'publish' => fn () => ['news', member()],
        'pubsub' => fn () => one(['numpat'], ['channels']),
        'eval' => fn () => one(
            ['return {KEYS, ARGV}', [$k(), value(), value()], mt_rand(0, 2)],
            ['return {1, false, {"a", {redis.status_reply("FINE")}}, {}}'],
            ['return redis.call("GET", KEYS[1])', [key_of('string')], 1],
            ['not Lua'],
        ),
        'evalsha' => fn () => [one(sha1('return KEYS'), sha1('unknown')), [$k()], 1],
        'eval_ro' => fn () => new Call(['return KEYS', [$a = $k()], 1], ['EVAL_RO', 'return KEYS', 1, new Key($a)]),
        'evalsha_ro' => fn () => new Call([$sha = sha1('return KEYS')], ['EVALSHA_RO', $sha, 0]),
        'script' => fn () => one(['load', 'return KEYS'], ['exists', sha1('return KEYS'), sha1('unknown')]),
        'function' => fn () => new Call($a = ['load', 'replace', LIBRARY], ['FUNCTION', ...$a]),
        'fcall' => fn () => new Call(['both', [$a = $k()], ['x']], ['FCALL', 'both', 1, new Key($a), 'x']),
        'fcall_ro' => fn () => new Call(['both'], ['FCALL_RO', 'both', 0]),
        'rawCommand' => fn () => one(['SET', $k(), 0.1 + 0.2], ['MGET', $k(), $k()], ['TYPE', $k()], ['LPOP', $k(), 2]),
    ];
}

function string_calls(): array
{
    $k = fn () => key_of('string');

    return [
        'get' => fn () => [$k()],
        'set' => fn () => one(
            [$k(), value()],
            [$k(), mt_rand(0, 9), one(null, seconds(), ['nx'], [null, 'EX' => seconds()])],
            [$k(), mt_rand(0, 9), ['XX', 'px' => seconds() * 1000]],
            new Call([$a = $k(), 'v', ['get', 'keepttl']], ['SET', new Key($a), 'v', 'GET', 'KEEPTTL']),
        ),
        'setex' => fn () => [$k(), one(seconds(), seconds(), 0), value()],
        'psetex' => fn () => [$k(), seconds() * 1000, value()],
        'setnx' => fn () => [$k(), value()],
        'getset' => fn () => [$k(), value()],
        'getDel' => fn () => new Call([$a = $k()], ['GETDEL', new Key($a)]),
        'getEx' => fn () => one(
            new Call([$a = $k(), ['EX' => $ttl = seconds()]], ['GETEX', new Key($a), 'EX', $ttl]),
            new Call([$a, ['PERSIST' => true]], ['GETEX', new Key($a), 'PERSIST']),
        ),
        'mget' => fn () => [some($k)],
        'mset' => fn () => [pairs($k)],
        'msetnx' => fn () => [pairs($k)],
        'incr' => fn () => one([$k()], [$k(), mt_rand(2, 5)]),
        'decr' => fn () => one([$k()], [$k(), mt_rand(2, 5)]),
        'incrBy' => fn () => [$k(), one(small(), '3')],
        'decrBy' => fn () => [$k(), small()],
        'incrByFloat' => fn () => [$k(), one(0.5, -2, 1e3)],
        'append' => fn () => [$k(), value()],
        'strlen' => fn () => [$k()],
        'getRange' => fn () => [$k(), small(), small()],
        'setRange' => fn () => [$k(), small(), member()],
        'lcs' => fn () => one(
            new Call($a = [$k(), $k()], ['LCS', ...marked(...$a)]),
            new Call([...$a, ['len']], ['LCS', ...marked(...$a), 'LEN']),
        ),
        'getBit' => fn () => [$k(), mt_rand(0, 20)],
        'setBit' => fn () => [$k(), mt_rand(0, 20), one(true, false, 1, 0)],
        'bitcount' => fn () => one([$k()], [$k(), small()], [$k(), small(), small()], new Call(
            [$a = $k(), 1, 9, true],
            ['BITCOUNT', new Key($a), 1, 9, 'BIT'],
        )),
        'bitpos' => fn () => [$k(), one(0, 1), ...one([], [small()], [small(), small()])],
        'bitop' => fn () => [one('AND', 'xor', 'NOT'), $k(), ...some($k)],
        'pfadd' => fn () => [one('log1', 'log2', 'list1'), some(member(...))],
        'pfcount' => fn () => [one('log1', ['log1', 'log2'])],
        'pfmerge' => fn () => ['log1', ['log2', 'log3']],
    ];
}
