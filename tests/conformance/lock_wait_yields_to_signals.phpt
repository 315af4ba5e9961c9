--TEST--
A wait for a lock or a value lets signal handlers run, and outlasts the I/O timeout
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store(['timeout' => 0.9]);
$lock = new Lock($url, 'door');
$lock->acquire();

$waiter = spawn(function () use ($url) {
    pcntl_async_signals(true);
    pcntl_signal(SIGUSR1, fn () => print("handled\n"));
    pcntl_signal(SIGALRM, fn () => throw new Exception('interrupted'));
    $lock = new Rq\Lock($url, 'door');
    foreach ([$lock->acquire(...), (new Rq\SharedDeque($url, 'empty'))->removeFirst(...)] as $wait) {
        try {
            pcntl_alarm(1);
            $wait(INF);
        } catch (Exception $error) {
            echo $error->getMessage(), "\n";
        }
    }
    echo json_encode($lock->acquire(INF)), "\n";
});
same(['interrupted', 'interrupted'], [$waiter->line(), $waiter->line()]);
$waiter->signal(SIGUSR1);
same('handled', $waiter->line());
$lock->release();
same('true', $waiter->line());
echo "ok\n";
?>
--EXPECT--
ok
