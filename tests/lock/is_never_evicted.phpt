--TEST--
A Redis that evicts keys with a TTL drops no lock, and one that is full of abandoned locks recovers
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = redis()->url();
$locks = ['renewed' => new Lock($url, 'renewed'), 'fixed' => new Lock($url, 'fixed', ttl: 600, renew: false)];
foreach ($locks as $lock) {
    check($lock->acquire());
}
$waiter = spawn(fn () => (new Rq\Lock($url, 'fixed', renew: false))->acquire(INF));
wait_until(fn () => redis()->call('KEYS', '*:line'), 'the waiter');
contains('expires=0', redis()->call('INFO', 'keyspace'));
$waiter->kill();

$brief = new Lock($url, 'brief', ttl: 0.2, renew: false);
check($brief->acquire());
redis()->call('SET', 'cached', 'value', 'EX', 3600);
redis()->call('CONFIG', 'SET', 'maxmemory-policy', 'volatile-lru');
redis()->call('CONFIG', 'SET', 'maxmemory', '1');
wait_until(fn () => redis()->call('EXISTS', 'cached') === 0, 'the eviction');
wait_until(fn () => !$brief->isHeld(), 'the brief lock to run out');

check((new Lock($url, 'new', renew: false))->acquire(), 'in the room that it made');
same([], redis()->call('KEYS', '*brief*'));
foreach ($locks as $name => $lock) {
    $rival = new Lock($url, $name);
    same([true, false], [$lock->isHeld(), $rival->acquire()], $name);
}
echo "ok\n";
?>
--EXPECT--
ok
