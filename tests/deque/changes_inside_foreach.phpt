--TEST--
A Deque may change inside its own foreach
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

function visits(array $values, Closure $body): array
{
    $visits = [];
    foreach ([fn ($deque) => $deque, fn ($deque) => $deque->getIterator()] as $way => $iterable) {
        $deque = new Deque($values);
        foreach ($iterable($deque) as $key => $value) {
            same($value, $deque[$key]);
            $visits[$way][] = $value;
            $body($deque, $value, $key);
        }
    }
    same($visits[0], $visits[1]);
    return $visits[0];
}

$all = range(1, 2000);
same($all, visits($all, fn ($deque) => $deque->removeFirst()));
same($all, visits($all, fn ($deque) => $deque->addFirst(0)));
same($all, visits([1], fn ($deque, $value) => $value < 2000 && $deque->addLast($value + 1)));
same($all, visits($all, fn ($deque, $value, $key) => $value % 3 && $deque->offsetUnset($key)));
same([1, 3, 5, 7], visits(range(1, 8), fn ($deque, $value, $key) => $deque->offsetUnset($key + 1)));
same([1, 4, 7], visits(range(1, 8), fn ($deque) => $deque->takeFirst(3)));
same([1, 2], visits([1, 2, 3, 4], fn ($deque) => $deque->removeLast()));
same([1], visits($all, fn ($deque) => $deque->makeEmpty()));

$deque = new Deque([1, 2]);
$pairs = [];
foreach ($deque as $outer) {
    foreach ($deque as $inner) {
        $pairs[] = "$outer$inner";
    }
}
same(['11', '12', '21', '22'], $pairs);
same(4, $deque->append($deque));

$iterator = $deque->getIterator();
$deque->makeEmpty();
unset($deque);
same([false, null, null], [$iterator->valid(), $iterator->current(), $iterator->key()]);

// What takes the place of the value in hand is visited.
foreach ([fn ($stack) => $stack->removeLast(), fn ($stack) => $stack->takeLast(2)] as $pop) {
    $visited = [];
    foreach ($stack = new Deque([1]) as $value) {
        $visited[] = $value;
        $pop($stack);
        $stack->append($value < 3 ? [$value + 1] : []);
    }
    same([1, 2, 3], $visited);
}

// An iterator never goes back to a value that it has passed.
$iterator = ($deque = new Deque([1, 2, 3]))->getIterator();
$iterator->next();
unset($deque[1]);
same(3, $iterator->current());

throws(Error::class, 'by reference', function () {
    foreach (new Deque([1]) as &$value) {
    }
});
echo "ok\n";
?>
--EXPECT--
ok
