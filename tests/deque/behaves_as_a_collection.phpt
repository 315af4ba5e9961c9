--TEST--
A Deque clones, compares, serializes, dumps and casts as a list does
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

$deque = new Deque(['b' => 2, 'c' => 'three']);
$deque->addFirst([1]);
$list = [[1], 2, 'three'];

same($list, (array) $deque);
same([], (array) new Deque());
same($list, [...$deque]);
same([], get_object_vars($deque));
same('[[1],2,"three"]', json_encode($deque));
same($list, unserialize(serialize($deque))->toArray());
same($list, (eval('return ' . var_export($deque, true) . ';'))->toArray());
same(str_replace("Array\n(", "Rq\Deque Object\n(", print_r([7, 8], true)), print_r(new Deque([7, 8]), true));

$clone = clone $deque;
check($clone == $deque && $clone !== $deque);
$clone[0][] = 'more';
$clone[] = 4;
same($list, $deque->toArray());
same([[1, 'more'], 2, 'three', 4], $clone->toArray());

foreach ([[[1], ['1']], [[1, 2], [2, 1]], [[9], [1, 1]], [[], []], [[2], [1]]] as [$left, $right]) {
    same($left <=> $right, new Deque($left) <=> new Deque($right));
}
check($deque != new ArrayObject($list));

$shared = new stdClass();
$loop = new Deque([$shared, $shared]);
$loop[] = $loop;
$copy = unserialize(serialize($loop));
check($copy[0] === $copy[1] && $copy[2] === $copy);
contains('*RECURSION*', print_r($loop, true));
ob_start();
var_dump($loop);
contains('*RECURSION*', ob_get_clean());
contains('NULL', @var_export($loop, true));
throws(JsonException::class, 'Recursion', fn () => json_encode($loop, JSON_THROW_ON_ERROR));
throws(Error::class, 'contains itself', fn () => $loop == $copy);
echo "ok\n";
?>
--EXPECT--
ok
