--TEST--
A false assertion ends the process and says where
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$wrong = [
    "expected 1, got '1'" => spawn(fn () => same(1, '1')),
    'expected 1 to 2, got 3' => spawn(fn () => between(1, 2, 3)),
    'it does not hold' => spawn(fn () => check(!extension_loaded('rq'), 'it')),
    "expected 'b' in 'a'" => spawn(fn () => contains('b', 'a')),
    "expected no 'a' in 'a'" => spawn(fn () => lacks('a', 'a')),
    'nothing was thrown' => spawn(fn () => throws(Error::class, '', 'time')),
    'waited 0.01 s for rain' => spawn(fn () => wait_until('ob_get_level', 'rain', 0.01)),
];
foreach ($wrong as $reason => $child) {
    same(1, $child->wait());
    contains($reason, $child->line());
    contains('(fn () => ', $child->line());
}
echo "ok\n";
?>
--EXPECT--
ok
