--TEST--
A million lock names, each used once, leave nothing behind, and tokens still grow
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$url = redis()->url();
$first = new Rq\Lock($url, '0 0');
$token = $first->run($first->getToken(...), 0);

// Most are abandoned, which is the harder case.
$users = array_map(fn (int $user) => spawn(function () use ($url, $user) {
    for ($name = $granted = 0; $name < 125_000; $name++) {
        $releases = $name % 10 === 0;
        $lock = new Rq\Lock($url, "$user $name", ttl: $releases ? 600 : 0.05, renew: false);
        $granted += (int) ($lock->acquire() && (!$releases || $lock->release()));
        echo $name % 5000 === 4999 ? "$granted\n" : '';
    }
}), range(0, 7));
for ($granted = 5000; $granted <= 125_000; $granted += 5000) {
    same(array_fill(0, 8, "$granted"), array_map(fn (Process $user) => $user->line(), $users));
    between(1, 50_000, redis()->call('DBSIZE'));
}

wait_until(fn () => $first->run($first->getToken(...), 0) && redis()->call('DBSIZE') === 1, 'one shared key');
check($first->run($first->getToken(...), 0) > $token + 1_000_000);
echo "ok\n";
?>
--EXPECT--
ok
