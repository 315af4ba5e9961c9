--TEST--
Random calls give the same results on a SharedDeque as on an array
--FILE--
<?php

use Rq\SharedDeque;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../deque/model.inc';

$url = store();
$odd = [null, false, '', '0', "\0\xff", PHP_INT_MAX, 1.0, INF, [], ['a' => [1]]];
$value = fn () => mt_rand(0, 1) ? $odd[array_rand($odd)] : mt_rand();

foreach (['mail', 'mail:wake', '{x}'] as $seed => $name) {
    mt_srand($seed);
    $deque = new SharedDeque($url, $name);
    $model = [];
    for ($round = 0; $round < 400; $round++) {
        step($deque, $model, $value, 2500);
    }
    same($model, (new SharedDeque($url, $name))->toArray());
}

$deque = new SharedDeque($url, 'large');
$large = array_map(fn ($letter) => str_repeat($letter, 200_000), range('a', 'z'));
same(52, $deque->append([...$large, ...$large]));
check($large === $deque->takeLast(26) && $large === $deque->takeFirst(PHP_INT_MAX));

throws(TypeError::class, 'stdClass', fn () => $deque->addLast([new stdClass()]));
throws(ValueError::class, '($count)', fn () => $deque->takeFirst(-1));
same(0, count($deque));

$error = throws(TypeError::class, 'stdClass', fn () => $deque->append([...range(1, 1500), new stdClass()]));
contains('first 1500 values are in', $error->getMessage());
same(1500, $error->getCode());
same(1500, count($deque));
echo "ok\n";
?>
--EXPECT--
ok
