--TEST--
Names used once leave no keys, and tokens grow even when the store forgets them
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = redis()->url();
$tokenOf = function (string $name) use ($url): int {
    $lock = new Lock($url, $name);
    return $lock->run($lock->getToken(...), 0);
};

$first = $tokenOf('name 1');
for ($name = 0; $name < 2000; $name++) {
    $tokenOf("name $name");
    (new Lock($url, "abandoned $name", ttl: 0.05, renew: false))->acquire();
}
$keys = wait_until(fn () => count($keys = redis()->call('KEYS', '*')) === 1 ? $keys : null, 'one shared key');
check(($second = $tokenOf('name 1')) > $first);

redis()->call('FLUSHALL');
check($tokenOf('name 1') > $second);

// As if the server's clock had been set back by an hour.
redis()->call('HINCRBY', $keys[0], 'token', 3_600_000_000);
check($tokenOf('name 1') > $second + 3_600_000_000);
echo "ok\n";
?>
--EXPECT--
ok
