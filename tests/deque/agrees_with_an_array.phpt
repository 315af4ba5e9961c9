--TEST--
Random calls give the same results on a Deque as on an array, and leak nothing
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/model.inc';

function play(int $seed): void
{
    mt_srand($seed);
    $value = fn () => match (mt_rand(0, 5)) {
        0 => null,
        1 => 'text ' . mt_rand(),
        2 => [mt_rand()],
        3 => new stdClass(),
        default => mt_rand(),
    };
    $deque = new Deque();
    $model = [];

    for ($round = 0; $round < 3000; $round++) {
        step($deque, $model, $value, 1500);
        $index = mt_rand(0, count($model));
        same(isset($model[$index]), isset($deque[$index]));
        if ($index === count($model)) {
            continue;
        }
        same($model[$index], $deque[$index]);
        if ($round % 3 === 0) {
            unset($deque[$index]);
            array_splice($model, $index, 1);
        } elseif ($round % 3 === 1) {
            $deque[$index] = $model[$index] = $value();
        } elseif (is_int($model[$index])) {
            same(++$model[$index], ++$deque[$index]);
        }
    }
    same($model, (clone $deque)->toArray(), "seed $seed");
}

array_map('play', range(1, 5));
$memory = memory_get_usage();
array_map('play', range(1, 5));
same($memory, memory_get_usage());
echo "ok\n";
?>
--EXPECT--
ok
