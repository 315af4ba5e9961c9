--TEST--
Waiters get the lock in arrival order, past those that died or gave up
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/waiters.inc';

$url = redis()->url();
$lock = new Lock($url, 'door');
$lock->acquire();

$waiters = array_map(fn ($label) => start_waiter($url, $label), ['a', 'b', 'c', 'd', 'e', 'f']);
start_waiter($url, 'impatient', 0.05)->finish();
$waiters[] = start_waiter($url, 'g');
$waiters[0]->kill();
$waiters[3]->kill();

$lock->release();
same(true, $lock->acquire(PATIENCE));
same(['impatient gave up', 'b', 'c', 'e', 'f', 'g'], notes(), 'the releaser going to the back');
$lock->release();
same(1, redis()->call('DBSIZE'), 'keys left');
echo "ok\n";
?>
--EXPECT--
ok
