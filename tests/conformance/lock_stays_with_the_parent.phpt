--TEST--
A forked child neither holds, frees nor renews the lock of its parent
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$parent = spawn(function () use ($url) {
    $lock = new Rq\Lock($url, 'door', ttl: 0.6);
    $lock->acquire();
    $owner = $lock->getOwner();

    // AddressSanitizer's allocator hangs in a child that was forked while a thread was starting.
    $keeper = array_values(array_diff(glob('/proc/self/task/*'), ['/proc/self/task/' . getmypid()]))[0];
    wait_until(fn () => str_contains(file_get_contents("$keeper/status"), '(sleeping)'));
    if (pcntl_fork() === 0) {
        $view = [$lock->getOwner() === $owner, $lock->getToken(), $lock->isHeld(), $lock->acquire(), $lock->release()];
        exit(json_encode($view) . "\n");
    }
    pcntl_wait($status);
    if (pcntl_fork() === 0) {
        exit;
    }
    pcntl_wait($status);
    echo json_encode($lock->isHeld()), "\n";
    pcntl_fork() === 0 && print("forked\n");
    fgets(STDIN);
});
same(['[false,null,false,false,false]', 'true', 'forked'], [$parent->line(), $parent->line(), $parent->line()]);
$parent->kill();

$lock = new Lock($url, 'door');
same(true, $lock->acquire(PATIENCE));
echo "ok\n";
?>
--EXPECT--
ok
