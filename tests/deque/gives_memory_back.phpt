--TEST--
A Deque gives memory back as it drains
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

$drains = [
    fn ($deque) => $deque->removeFirst(),
    fn ($deque) => $deque->removeLast(),
    fn ($deque) => $deque->takeFirst(1000),
    fn ($deque) => $deque->takeLast(1000),
];
foreach ($drains as $drain) {
    $before = memory_get_usage();
    $deque = new Deque(range(1, 500_000));
    between(8e6, 8.5e6, memory_get_usage() - $before);
    while (count($deque) > 10_000) {
        $drain($deque);
    }
    between(160_000, 4 * 160_000, memory_get_usage() - $before);
    while (count($deque) > 0) {
        $drain($deque);
    }
    between(0, 8192, memory_get_usage() - $before);
    unset($deque);
}
echo "ok\n";
?>
--EXPECT--
ok
