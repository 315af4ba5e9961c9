<?php

/** Applies one random method to a deque of either kind and to the array that models it, and compares the results. */
function step(Rq\Deque|Rq\SharedDeque $deque, array &$model, Closure $value, int $bulk): void
{
    $one = $value();
    $count = mt_rand(0, mt_rand(0, 9) ? 5 : $bulk);
    $many = [];

    match (mt_rand(0, 14)) {
        0, 1 => same(array_push($model, $one), $deque->addLast($one)),
        2, 3 => same(array_unshift($model, $one), $deque->addFirst($one)),
        4, 5 => same(array_shift($model), $deque->removeFirst()),
        6, 7 => same(array_pop($model), $deque->removeLast()),
        8 => same([reset($model), end($model)], [$deque->getFirst(), $deque->getLast()]),
        9 => same([count($model), count($model), !$model], [$deque->getLength(), count($deque), $deque->isEmpty()]),
        10, 11 => same(
            array_push($model, ...($many = array_map($value, array_fill(0, $count, null)))),
            $deque->append(mt_rand(0, 1) ? $many : new ArrayIterator($many)),
        ),
        12 => same(array_splice($model, 0, $count), $deque->takeFirst($count)),
        13 => same(array_splice($model, max(0, count($model) - $count)), $deque->takeLast($count)),
        14 => match (mt_rand(0, 20)) {
            0 => same($model = [], $deque->makeEmpty() ?? $deque->toArray()),
            1, 2, 3 => same($model, iterator_to_array($deque)),
            default => same($model, $deque->toArray()),
        },
    };
}
