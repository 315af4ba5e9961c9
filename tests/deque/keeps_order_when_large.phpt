--TEST--
A Deque of several blocks keeps its order as it wraps, grows and shrinks
--INI--
memory_limit=512M
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

mt_srand(1);
$deque = new Deque();
[$first, $end] = [0, 0];
$numbers = fn (int $from, int $count) => $count > 0 ? range($from, $from + $count - 1) : [];

for ($round = 0; $round < 30; $round++) {
    $count = mt_rand(1, 300_000);
    $taken = min($count, $end - $first);
    switch (mt_rand(0, 3)) {
        case 0:
            $deque->append($numbers($end, $count));
            $end += $count;
            break;
        case 1:
            while ($count-- > 0) {
                $deque->addFirst(--$first);
            }
            break;
        case 2:
            check($numbers($first, $taken) === $deque->takeFirst($count), "round $round");
            $first += $taken;
            break;
        default:
            check($numbers($end -= $taken, $taken) === $deque->takeLast($count), "round $round");
    }
    check($numbers($first, $end - $first) === $deque->toArray(), "round $round");
}
echo "ok\n";
?>
--EXPECT--
ok
