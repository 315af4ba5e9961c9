--TEST--
The Redis patterns print the same under phpredis, apart from the WRONGTYPE warnings
--FILE--
<?php

require __DIR__ . '/example.inc';

$example = EXAMPLES . '/redis-patterns/by-hand.php';
$source = str_replace('new Rq\Client()', 'new Redis()', file_get_contents($example), $swaps);
file_put_contents(scratch('peer.php'), $source);
same(1, $swaps);
same(run_example(scratch('peer.php')), preg_replace('/^(.*Warning: .*WRONGTYPE.*)?\n/m', '', run_example($example)));
echo "ok\n";
?>
--EXPECT--
ok
