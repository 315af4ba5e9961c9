--TEST--
Cycles through a Deque, a wrapped one or its iterators are collected, and nothing else is
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

$suspended = function (Deque $deque) {
    foreach ($deque as $value) {
        yield;
    }
};
$cycles = [
    'itself' => fn ($deque) => $deque->addLast($deque),
    'a wrapped ring' => fn ($deque) => $deque->addFirst($deque),
    'a reference' => fn ($deque) => $deque[][] = $deque,
    'an iterator' => fn ($deque) => $deque->addLast($deque->getIterator()),
    'a suspended foreach' => fn ($deque) => ($deque[] = $suspended($deque))->current(),
];
foreach ($cycles as $through => $close) {
    $survivor = (object) ['name' => 'intact'];
    $deque = new Deque([$survivor, $survivor, $survivor, $survivor]);
    $deque->takeLast(2);
    $close($deque);
    $weak = WeakReference::create($deque);

    gc_collect_cycles();
    same(3, count($deque), $through);
    unset($deque);
    check($weak->get() !== null, "a cycle through $through");
    gc_collect_cycles();
    gc_collect_cycles();
    same([null, 'intact'], [$weak->get(), $survivor->name], $through);
}
echo "ok\n";
?>
--EXPECT--
ok
