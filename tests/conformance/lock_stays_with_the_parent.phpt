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

    if (fork() === 0) {
        $view = [$lock->getOwner() === $owner, $lock->getToken(), $lock->isHeld(), $lock->acquire(), $lock->release()];
        exit(json_encode($view) . "\n");
    }
    pcntl_wait($status);
    if (fork() === 0) {
        exit;
    }
    pcntl_wait($status);
    echo json_encode($lock->isHeld()), "\n";
    fork() === 0 && print("forked\n");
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
