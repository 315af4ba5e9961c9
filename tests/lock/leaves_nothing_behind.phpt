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

// A waiter that died is woken, and never comes.
$held = new Lock($url, 'door');
$held->acquire();
$waiter = spawn(fn () => (new Rq\Lock($url, 'door', renew: false))->acquire(INF));
wait_until(fn () => redis()->call('KEYS', '*:line'), 'the waiter');
$waiter->kill();
wait_until(fn () => str_contains(redis()->call('INFO', 'clients'), "blocked_clients:0"), 'its connection to close');
$held->release();
same(1, count(redis()->call('KEYS', '*:wake:*')));

$keys = wait_until(
    fn () => $tokenOf('another') && count($keys = redis()->call('KEYS', '*')) === 1 ? $keys : null,
    'one shared key',
);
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
