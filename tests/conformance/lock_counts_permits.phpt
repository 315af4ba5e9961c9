--TEST--
A semaphore admits as many as it has permits, and frees each apart
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$locks = array_map(fn () => new Lock($url, 'pool', permits: 3), range(0, 4));
$acquire = fn () => array_map(fn ($lock) => $lock->acquire(), $locks);

same([true, true, true, false, false], $acquire());
same([true, true, true, false, false], $acquire(), 'a holder using no second permit');
same([true, true, false], [$locks[1]->release(), $locks[4]->acquire(), $locks[3]->acquire()]);
same([true, false, true, false, true], array_map(fn ($lock) => $lock->isHeld(), $locks));

$owners = array_map(fn ($index) => $locks[$index]->getOwner(), [0, 2, 4]);
$holders = $locks[1]->getHolders();
same([3, []], [count($holders), array_diff($owners, $holders)]);

$locks[0]->release();
same(true, (new Lock($url, 'pool', ttl: 0.05, renew: false, permits: 3))->acquire());
same(true, $locks[3]->acquire(PATIENCE));
same([false, false, true, true, true], $acquire());

$locks[0]->forceRelease();
same([true, true, true, false, false], $acquire());
echo "ok\n";
?>
--EXPECT--
ok
