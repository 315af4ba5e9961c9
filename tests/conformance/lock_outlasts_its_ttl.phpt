--TEST--
A slow holder keeps a lock, a dead one loses it, and a stale one cannot free the next
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$hold = function () use ($url) {
    $lock = new Rq\Lock($url, 'door', ttl: 0.6);
    $lock->acquire(PATIENCE);
    echo $lock->getToken(), "\n";
    fgets(STDIN);
    echo json_encode([$lock->isHeld(), $lock->extend(60), $lock->release()]), "\n";
};
$lock = new Lock($url, 'door');

$slow = spawn($hold);
$token = (int) $slow->line();
same(false, $lock->acquire(2));
$slow->kill();
check($lock->acquire(PATIENCE) && $lock->getToken() > $token);
$lock->release();

// Even a caller that does not wait gets the lock of a holder that is long dead.
$dead = spawn($hold);
$dead->line();
$dead->kill();
usleep(700_000);
same([true, true], [$lock->acquire(), $lock->release()]);

$stale = spawn($hold);
$stale->line();
$stale->freeze();
same(true, $lock->acquire(PATIENCE));
$stale->thaw();
$stale->send();
same('[false,false,false]', $stale->line());
same(true, $lock->isHeld());
echo "ok\n";
?>
--EXPECT--
ok
