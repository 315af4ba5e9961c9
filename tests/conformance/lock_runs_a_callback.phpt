--TEST--
run() holds the lock for its callback, however that ends
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
[$lock, $other] = [new Lock($url, 'door'), new Lock($url, 'door')];

same([true, false], $lock->run(fn () => [$lock->isHeld(), $other->acquire()], 0));
same(7, (new Lock($url, 'door'))->run(fn () => 7, wait: 0));
throws(DomainException::class, 'mine', fn () => $lock->run(fn () => throw new DomainException('mine'), 0));
same(false, $lock->isHeld());

same(true, $lock->run(fn () => $lock->run(fn () => true, 0) && $lock->isHeld(), 0), 'a nested run');
throws(Rq\LockException::class, 'was lost', fn () => $lock->run($other->forceRelease(...), 0));
same(true, $lock->run($lock->release(...), 0), 'released by its callback');
same(true, $lock->run(fn () => $lock->release() && $lock->acquire() && $lock->release(), 0), 'and once more');

$other->acquire();
throws(Rq\LockException::class, 'within 0.02 s', fn () => $lock->run(fn () => fail('it ran'), 0.02));
$other->release();

$fiber = new Fiber(fn () => $lock->run(fn () => Fiber::suspend(), 0));
$fiber->start();
same(false, $other->acquire());
unset($fiber);
same([true, true], [$other->acquire(), $other->release()]);

same(3, spawn(function () use ($url) {
    (new Rq\Lock($url, 'door', ttl: 600, renew: false))->run(fn () => exit(3), 0);
})->wait());
same(true, $other->acquire());

// Its code would run only after the lock had gone.
throws(ValueError::class, 'must not be a generator', fn () => $other->run(fn () => yield, 0));
echo "ok\n";
?>
--EXPECT--
ok
