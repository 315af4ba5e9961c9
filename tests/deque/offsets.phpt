--TEST--
Offsets read, write, nest and refuse what is not in the deque
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

$deque = new Deque([10, null, 0]);

same([true, false, true, false, false], array_map(fn ($index) => isset($deque[$index]), [0, 1, 2, 3, -1]));
same([false, true, true, true], array_map(fn ($index) => empty($deque[$index]), [0, 1, 2, 3]));
same([10, 'none', 'none'], [$deque['0'], $deque[7] ?? 'none', $deque['x'] ?? 'none']);

$deque[0] += 5;
$deque[1]['key'] = 'value';
$deque[][] = 'nested';
$deque->offsetSet(null, 'last');
$deque->offsetUnset(2);
unset($deque[99]);
same([15, ['key' => 'value'], ['nested'], 'last'], $deque->toArray());
same([true, 'last'], [$deque->offsetExists(3), $deque->offsetGet(3)]);

throws(ValueError::class, 'Offset 4 is outside a deque of length 4', fn () => $deque[4]);
throws(ValueError::class, 'Offset -1', fn () => $deque[-1] = 1);
throws(ValueError::class, 'Offset 4', fn () => $deque[4][] = 1);
throws(ValueError::class, 'Offset 4', fn () => $deque[4]++);
throws(ValueError::class, 'Offset 4', fn () => $deque[4] .= 'x');
throws(TypeError::class, 'int, string given', fn () => $deque['first']);
throws(TypeError::class, 'int, float given', fn () => $deque->offsetGet(1.5));
throws(ValueError::class, '($count)', fn () => $deque->takeLast(-1));
throws(Error::class, 'dynamic property', fn () => $deque->queue = []);

// A reference changes the value while it is inside, and never comes out with it.
$reference = &$deque[0];
$reference = 16;
[$copy, $clone, $taken] = [$deque->toArray(), clone $deque, $deque->takeFirst(1)];
$reference = 17;
same([16, 16, 16], [$copy[0], $clone[0], $taken[0]]);

$deque = new Deque([&$reference]);
$reference = 18;
same([17], $deque->takeFirst(PHP_INT_MAX));
echo "ok\n";
?>
--EXPECT--
ok
