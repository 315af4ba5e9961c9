--TEST--
A lock survives a frozen Redis, a full one and lost replies
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = redis()->url();
$holder = spawn(function () use ($url) {
    $lock = new Rq\Lock($url, 'door', ttl: 1);
    echo json_encode($lock->acquire()), "\n";
    fgets(STDIN);
    echo json_encode($lock->release()), "\n";
});
same('true', $holder->line());
$rival = new Lock($url, 'door');

// The holder wakes after the store, so that the rival is sure to find its time up.
$holder->freeze();
redis()->freeze();
usleep(1_600_000);
redis()->thaw();
$holder->thaw();
same(false, $rival->acquire());

redis()->call('CONFIG', 'SET', 'maxmemory', '1');
throws(Rq\ServerException::class, 'maxmemory', fn () => (new Lock($url, 'new', renew: false))->acquire());
usleep(1_100_000);
same(false, $rival->acquire(), 'after renewals at maxmemory');
$holder->send();
same('true', $holder->line());
redis()->call('CONFIG', 'SET', 'maxmemory', '0');

$proxy = new Proxy(redis());
$lock = new Lock($proxy->url(), 'door', ttl: 60);
$lock->run(fn () => null, 0);
$proxy->cutReply(sha1(scripts()['lock_acquire']));
same([true, false], [$lock->acquire(), $rival->acquire()]);
$proxy->cutReply(sha1(scripts()['lock_release']));
same([true, true, 2], [$lock->release(), $rival->acquire(), $proxy->faults()]);
echo "ok\n";
?>
--EXPECT--
ok
