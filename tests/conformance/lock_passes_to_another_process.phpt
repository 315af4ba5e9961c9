--TEST--
A lock that does not renew lasts its ttl, and its owner can be taken up
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$lock = new Lock($url, 'door');

[$owner, $token] = json_decode(spawn(function () use ($url) {
    $lock = new Rq\Lock($url, 'door', ttl: 60, renew: false);
    $lock->acquire();
    echo json_encode([$lock->getOwner(), $lock->getToken()]);
})->finish());

same(false, $lock->acquire());
same($token, (new Lock($url, 'door', owner: $owner))->getToken());
same(true, (new Lock($url, 'door', owner: $owner))->extend(120));
same(false, $lock->acquire(), 'after objects that never acquired it have gone');
same(true, (new Lock($url, 'door', owner: $owner))->release());

$brief = new Lock($url, 'door', ttl: 60, renew: false, owner: "any bytes \0\xff");
same(["any bytes \0\xff", true], [$brief->getOwner(), $brief->acquire()]);
$start = microtime(true);
same(true, $brief->extend(0.2));
same(true, $lock->acquire(PATIENCE));
check(microtime(true) - $start >= 0.195);
same([false, false, false, true], [$brief->isHeld(), $brief->extend(60), $brief->release(), $lock->release()]);

(new Lock($url, 'once', ttl: 0.02, renew: false, owner: 'job'))->acquire();
usleep(30_000);
same(false, (new Lock($url, 'once', owner: 'job'))->release(), 'past its ttl, though nobody took it');
echo "ok\n";
?>
--EXPECT--
ok
