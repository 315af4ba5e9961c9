--TEST--
Of processes that add the same ids at once, one stores each
--FILE--
<?php

use Rq\{Message, Queue};

require __DIR__ . '/../../support/bootstrap.php';

$url = store();
$adder = function () use ($url) {
    $queue = new Queue($url, 'once');
    echo "set\n";
    fgets(STDIN);
    echo array_sum(array_map(fn ($n) => $queue->addMessage(new Message($n, id: "id-$n")), range(1, 100))), "\n";
};
$adders = array_map('spawn', array_fill(0, 3, $adder));
array_map(fn ($adder) => $adder->line(), $adders);
array_map(fn ($adder) => $adder->send(), $adders);

same(100, array_sum(array_map(fn ($adder) => (int) $adder->line(), $adders)));
same(100, count(new Queue($url, 'once')));
echo "ok\n";
?>
--EXPECT--
ok
