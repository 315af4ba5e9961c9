<?php

declare(strict_types=1);

use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;

$method = <<<'TEXT'
    Integers, with OPcache on and the JIT off. Each contender's methods are called directly from a loop, so PHP's own
    cost for a call is in every figure: "an empty call" is the same loop around `isEmpty()`. In the bulk rows the
    values go in and come out a thousand at a time. `Ds\Deque` is from the `ds` extension.
    TEXT;

/** The loops are spelled out because a shared one would need a dynamic call, which costs more than the work. */
$steady = fn (int $depth): array => [
    'rq' => function (Trial $trial) use ($depth): float {
        [$deque, $count] = [new Rq\Deque(range(-$depth, -1)), $trial->size(5_000_000)];
        $rate = $trial->rate(2 * $count, function () use ($deque, $count): void {
            for ($i = 0; $i < $count; $i++) {
                $deque->addLast($i);
                $deque->removeFirst();
            }
        });
        $trial->expect($count - $depth, $deque->getFirst(), 'the front');

        return $rate;
    },
    'Ds\Deque' => function (Trial $trial) use ($depth): float {
        [$deque, $count] = [new Ds\Deque(range(-$depth, -1)), $trial->size(5_000_000)];
        $rate = $trial->rate(2 * $count, function () use ($deque, $count): void {
            for ($i = 0; $i < $count; $i++) {
                $deque->push($i);
                $deque->shift();
            }
        });
        $trial->expect($count - $depth, $deque->first(), 'the front');

        return $rate;
    },
    'SplQueue' => function (Trial $trial) use ($depth): float {
        [$deque, $count] = [new SplQueue(), $trial->size(5_000_000)];
        array_map($deque->push(...), range(-$depth, -1));
        $rate = $trial->rate(2 * $count, function () use ($deque, $count): void {
            for ($i = 0; $i < $count; $i++) {
                $deque->push($i);
                $deque->shift();
            }
        });
        $trial->expect($count - $depth, $deque->bottom(), 'the front');

        return $rate;
    },
];

$emptyCall = function (Trial $trial): float {
    [$deque, $count] = [new Rq\Deque(), $trial->size(5_000_000)];

    return $trial->rate(2 * $count, function () use ($deque, $count): void {
        for ($i = 0; $i < $count; $i++) {
            $deque->isEmpty();
            $deque->isEmpty();
        }
    });
};

/** Each of these fills a deque with 0 to $count - 1, drains it and returns the last value out. */
$singly = function (int $count): int {
    /** @var Rq\Deque<int> $deque */
    $deque = new Rq\Deque();
    for ($i = 0; $i < $count; $i++) {
        $deque->addLast($i);
    }
    for ($i = 1; $i < $count; $i++) {
        $deque->removeFirst();
    }

    return $deque->removeFirst() ?? -1;
};
$singlyDs = function (int $count): int {
    /** @var Ds\Deque<int> $deque */
    $deque = new Ds\Deque();
    for ($i = 0; $i < $count; $i++) {
        $deque->push($i);
    }
    for ($i = 1; $i < $count; $i++) {
        $deque->shift();
    }

    return $deque->shift();
};
$inBulk = function (int $count): int {
    /** @var Rq\Deque<int> $deque */
    $deque = new Rq\Deque();
    $values = range($count - 1000, $count - 1);
    for ($i = 0; $i < $count; $i += 1000) {
        $deque->append($values);
    }
    for ($i = 1000; $i < $count; $i += 1000) {
        $deque->takeFirst(1000);
    }

    return $deque->takeFirst(1000)[999];
};

$timed = fn (Closure $cycle, int $count): Closure => function (Trial $trial) use ($cycle, $count): float {
    $cycles = $trial->size(intdiv(5_000_000, $count));

    return $trial->rate($cycles * $count, function () use ($trial, $cycle, $cycles, $count): void {
        for ($i = 0; $i < $cycles; $i++) {
            $trial->expect($count - 1, $cycle($count), 'the last value');
        }
    });
};
$weighed = fn (Closure $cycle): Closure => function (Trial $trial) use ($cycle): float {
    memory_reset_peak_usage();
    $before = memory_get_usage();
    $trial->expect(999_999, $cycle(1_000_000), 'the last value');

    return round((memory_get_peak_usage() - $before) / 1e6, 2);
};

return new Suite('Deque', $method, position: 70, rows: [
    new Row('steady', 'Add and remove at a depth of 1,000', 'calls/s', [
        ...$steady(1000),
        'an empty call' => $emptyCall,
    ], ['Ds\Deque' => 1.5], rounds: 7),
    new Row('shallow', 'Add and remove at a depth of 1', 'calls/s', $steady(1), rounds: 5),
    new Row('fill', 'Fill and drain a million', 'values/s', [
        'rq' => $timed($singly, 1_000_000),
        'Ds\Deque' => $timed($singlyDs, 1_000_000),
    ], ['Ds\Deque' => 1.3], rounds: 5),
    new Row('memory', 'Peak memory for that million', 'MB', [
        'rq' => $weighed($singly),
        'Ds\Deque' => $weighed($singlyDs),
    ], ['Ds\Deque' => 1], cost: true, rounds: 1),
    new Row('bulk', 'The same with `append` and `takeFirst`', 'values/s', [
        'rq' => $timed($inBulk, 1_000_000),
        'its single calls' => $timed($singly, 1_000_000),
    ], ['its single calls' => 5], rounds: 5),
    new Row('bulk-small', 'Fill and drain 10,000 with `append` and `takeFirst`', 'values/s', [
        'rq' => $timed($inBulk, 10_000),
        'its single calls' => $timed($singly, 10_000),
    ], rounds: 5),
]);
