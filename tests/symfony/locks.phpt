--TEST--
Locks exclude, expire, can be passed on, and wake a waiter that does not poll
--FILE--
<?php

use Symfony\Component\Lock\Exception\LockConflictedException;
use Symfony\Component\Lock\Key;

require __DIR__ . '/symfony.inc';

$key = new Key('report');
$lock = app('locks')->createLockFromKey($key, 600, autoRelease: false);
same([true, true, true], [$lock->acquire(), $lock->acquire(), $lock->isAcquired()]);
between(500, 600, $lock->getRemainingLifetime());
$other = app('locks')->createLock('report');
same([false, false], [$other->acquire(), $other->isAcquired()]);
$other->release();
check(app('local_locks')->createLock('report')->acquire(), 'a store of another kind');
$long = fn (string $end) => app('locks')->createLock(str_repeat('x', 2000) . $end, autoRelease: false)->acquire();
same([true, false, true], [$long('a'), $long('a'), $long('b')]);

$waiter = spawn(function () {
    $lock = app('locks')->createLock('report');
    echo $lock->acquire(blocking: true) ? 'had it' : 'refused';
});
wait_until(fn () => redis()->info('blocked_clients') === '1', 'the waiter to block');
spawn(function () use ($key) {
    app('locks')->createLockFromKey($key)->release();
})->finish();
same('had it', $waiter->finish());

$expiring = app('locks')->createLock('report', 1);
check($expiring->acquire());
check($other->acquire(blocking: true));
same([true, false], [$expiring->isExpired(), $expiring->isAcquired()]);
throws(LockConflictedException::class, '', $expiring->refresh(...));
echo "ok\n";
?>
--EXPECT--
ok
