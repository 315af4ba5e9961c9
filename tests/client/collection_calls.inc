<?php

declare(strict_types=1);

function hash_calls(): array
{
    $k = fn () => key_of('hash');
    $field = fn () => [$k(), member()];

    return [
        'hGet' => $field,
        'hSet' => fn () => one([...$field(), value()], new Call(
            [$a = $k(), ...one(['a', '1', '7', 'x'], [['a' => '1', 7 => 'x']])],
            ['HSET', new Key($a), 'a', '1', '7', 'x'],
        )),
        'hSetNx' => fn () => [...$field(), value()],
        'hMget' => fn () => [$k(), array_unique(some(fn () => one('a', 'b', 7, '-1', '007')))],
        'hMset' => fn () => [$k(), pairs(member(...))],
        'hGetAll' => fn () => new Call([$k()], settle: sorted(...)),
        'hKeys' => fn () => new Call([$k()], settle: sorted(...)),
        'hVals' => fn () => new Call([$k()], settle: sorted(...)),
        'hLen' => fn () => [$k()],
        'hDel' => fn () => [$k(), ...some(member(...))],
        'hExists' => $field,
        'hStrLen' => $field,
        'hIncrBy' => fn () => [...$field(), small()],
        'hIncrByFloat' => fn () => [...$field(), one(0.25, -1)],
        'hRandField' => fn () => one(
            new Call([$a = $k()], ['HRANDFIELD', new Key($a)], settle: gettype(...)),
            new Call(
                [$a, ['withvalues' => true, 'count' => 99]],
                ['HRANDFIELD', new Key($a), 99, 'WITHVALUES'],
                fn ($reply) => to_map($reply, strval(...)),
                sorted(...),
            ),
        ),
    ];
}

function list_calls(): array
{
    $k = fn () => key_of('list');
    $side = fn () => one('LEFT', 'right');
    $popped = fn ($reply) => $reply === [] ? false : $reply;
    $pop = fn (string $verb) => fn () => one([$k()], new Call([$a = $k(), 2], [$verb, new Key($a), 2], $popped));

    return [
        'lPush' => fn () => [$k(), ...some(value(...))],
        'rPush' => fn () => [$k(), ...some(value(...), 3)],
        'lPushx' => fn () => [$k(), value()],
        'rPushx' => fn () => [$k(), value()],
        'lPop' => $pop('LPOP'),
        'rPop' => $pop('RPOP'),
        'lLen' => fn () => [$k()],
        'lindex' => fn () => [$k(), small()],
        'lrange' => fn () => [$k(), small(), small()],
        'lSet' => fn () => [$k(), small(), value()],
        'lInsert' => fn () => [$k(), one('before', 'AFTER'), value(), value()],
        'lrem' => fn () => [$k(), value(), small()],
        'ltrim' => fn () => [$k(), mt_rand(0, 1), small()],
        'lPos' => fn () => one(
            new Call([$a = $k(), $b = member()], ['LPOS', new Key($a), $b]),
            new Call([$a, $b, ['count' => 0, 'rank' => -1]], ['LPOS', new Key($a), $b, 'COUNT', 0, 'RANK', -1]),
        ),
        'lMove' => fn () => new Call(
            [...$a = [$k(), $k()], ...$b = [$side(), $side()]],
            ['LMOVE', ...marked(...$a), ...$b],
        ),
        'rpoplpush' => fn () => [$k(), $k()],
        'lmpop' => fn () => new Call(
            [$a = some($k), $from = $side(), 2],
            ['LMPOP', count($a), ...marked(...$a), $from, 'COUNT', 2],
            $popped,
        ),
    ];
}

/** Those that wait when there is nothing to pop. `full` and `ranked` never run out. */
function blocking_calls(bool $mayBeEmpty): array
{
    $k = fn (string $full) => $mayBeEmpty ? one($full, 'none') : $full;
    $keys = fn (string $full) => fn () => one([[key_of('list'), $k($full)], 1], ['none', $k($full), 1]);
    $popped = fn ($reply) => $reply === [] ? false : $reply;

    return [
        'blPop' => $keys('full'),
        'brPop' => $keys('full'),
        'bzPopMin' => $keys('ranked'),
        'bzPopMax' => $keys('ranked'),
        'brpoplpush' => fn () => [$k('full'), key_of('list'), 1],
        'blmove' => fn () => new Call(
            [$a = $k('full'), 'list1', 'LEFT', 'RIGHT', 0.5],
            ['BLMOVE', ...marked($a, 'list1'), 'LEFT', 'RIGHT', 0.5],
            $popped,
        ),
        'blmpop' => fn () => new Call(
            [0.5, [$a = $k('full')], 'LEFT'],
            ['BLMPOP', 0.5, 1, new Key($a), 'LEFT'],
            $popped,
        ),
        'bzmpop' => fn () => new Call(
            [0.5, [$a = $k('ranked')], 'MIN'],
            ['BZMPOP', 0.5, 1, new Key($a), 'MIN'],
            popped(...),
        ),
    ];
}

function popped(mixed $reply): mixed
{
    return $reply ? [$reply[0], to_scores(array_merge(...$reply[1]))] : false;
}

function set_calls(): array
{
    $k = fn () => key_of('set');
    $combine = fn () => new Call(some($k), settle: sorted(...));
    $store = fn () => [$k(), ...some($k)];

    return [
        'sAdd' => fn () => [$k(), ...some(value(...), 3)],
        'sAddArray' => fn () => [$k(), some(value(...))],
        'srem' => fn () => [$k(), ...some(value(...))],
        'scard' => fn () => [$k()],
        'sMembers' => fn () => new Call([$k()], settle: sorted(...)),
        'sismember' => fn () => [$k(), value()],
        'sMisMember' => fn () => [$k(), ...some(member(...))],
        'sMove' => fn () => [$k(), $k(), value()],
        'sPop' => fn () => one(['none'], new Call([$k(), one(0, 99)], settle: sorted(...))),
        'sRandMember' => fn () => one(
            new Call([$k()], settle: gettype(...)),
            new Call([$k(), 99], settle: sorted(...)),
        ),
        'sDiff' => $combine,
        'sInter' => $combine,
        'sUnion' => $combine,
        'sDiffStore' => $store,
        'sInterStore' => $store,
        'sUnionStore' => $store,
        'sintercard' => fn () => new Call([$a = some($k), 2], ['SINTERCARD', count($a), ...marked(...$a), 'LIMIT', 2]),
    ];
}

function sorted_set_calls(): array
{
    $k = fn () => key_of('zset');
    $score = fn () => one(small(), 0.1 + 0.2, 1700000000.123456, '2.5', '-inf', '+inf');
    $bound = fn () => one(small(), 0.5, '(1', '-inf', '+inf', 'wrong');
    $lex = fn () => [$k(), one('-', '[a', '(7'), one('+', '[b', '-')];
    $ranks = fn () => [$k(), small(), small(), ...one([], [true], [false])];
    $scores = fn () => [$k(), $bound(), $bound(), ...one([], [['withscores' => true, 'limit' => [small(), 2]]])];
    $store = fn () => [$k(), [$k(), $k()], ...one([], [[2, 0.5]], [null, 'MAX'], [[1, 2], 'min'])];
    $combine = fn (string $verb) => fn () => new Call(
        [$a = [$k(), $k()], [2, 0.5], ['aggregate' => 'max', 'withscores' => true]],
        [$verb, 2, ...marked(...$a), 'WEIGHTS', 2, 0.5, 'AGGREGATE', 'max', 'WITHSCORES'],
        to_scores(...),
    );

    return [
        'zAdd' => fn () => one(
            [$k(), ...one([], [[]], [['NX']], [['xx', 'ch']]), $score(), member(), $score(), value()],
            new Call([$a = $k(), ['incr'], 2, 'a'], ['ZADD', new Key($a), 'INCR', 2, 'a'], to_score(...)),
        ),
        'zIncrBy' => fn () => [$k(), one(1, 0.1), member()],
        'zRem' => fn () => [$k(), ...some(member(...))],
        'zCard' => fn () => [$k()],
        'zCount' => fn () => [$k(), $bound(), $bound()],
        'zLexCount' => $lex,
        'zScore' => fn () => new Call([$a = $k(), $b = member()], ['ZSCORE', new Key($a), $b], to_score(...)),
        'zMscore' => fn () => new Call(
            [$a = $k(), ...$b = some(member(...))],
            ['ZMSCORE', new Key($a), ...$b],
            fn ($reply) => $reply ? array_map(to_score(...), $reply) : $reply,
        ),
        'zRank' => fn () => [$k(), member()],
        'zRevRank' => fn () => [$k(), member()],
        'zRange' => fn () => one($ranks(), new Call(
            [$a = $k(), '+inf', 0, ['byscore', 'rev' => true, 'limit' => [0, 2], 'withscores' => true]],
            ['ZRANGE', new Key($a), '+inf', 0, 'BYSCORE', 'REV', 'LIMIT', 0, 2, 'WITHSCORES'],
            to_scores(...),
        )),
        'zRevRange' => $ranks,
        'zRangeByScore' => $scores,
        'zRevRangeByScore' => $scores,
        'zRangeByLex' => fn () => [...$lex(), ...one([], [1, 2])],
        'zRevRangeByLex' => fn () => [$k(), '+', one('-', '[a'), ...one([], [0, 2])],
        'zrangestore' => fn () => new Call([...$a = [$k(), $k()], 0, 2], ['ZRANGESTORE', ...marked(...$a), 0, 2]),
        'zRemRangeByRank' => fn () => [$k(), small(), small()],
        'zRemRangeByScore' => fn () => [$k(), $bound(), $bound()],
        'zRemRangeByLex' => $lex,
        'zRandMember' => fn () => new Call(
            [$a = $k(), ['count' => 99, 'withscores' => true]],
            ['ZRANDMEMBER', new Key($a), 99, 'WITHSCORES'],
            to_scores(...),
            sorted(...),
        ),
        'zPopMin' => fn () => one([$k()], [$k(), 2]),
        'zPopMax' => fn () => one([$k()], [$k(), 2]),
        'zmpop' => fn () => new Call(
            [[$a = $k()], 'MAX', 2],
            ['ZMPOP', 1, new Key($a), 'MAX', 'COUNT', 2],
            popped(...),
        ),
        'zdiff' => fn () => new Call([$a = some($k)], ['ZDIFF', count($a), ...marked(...$a)]),
        'zinter' => $combine('ZINTER'),
        'zunion' => $combine('ZUNION'),
        'zintercard' => fn () => new Call([$a = some($k)], ['ZINTERCARD', count($a), ...marked(...$a)]),
        'zdiffstore' => fn () => new Call([$a = $k(), [$b = $k()]], ['ZDIFFSTORE', new Key($a), 1, new Key($b)]),
        'zinterstore' => $store,
        'zunionstore' => $store,
    ];
}
