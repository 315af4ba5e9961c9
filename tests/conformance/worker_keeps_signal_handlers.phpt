--TEST--
The script's own signal handlers run under a Worker, and all is as before once it returns
--FILE--
<?php

use Rq\Queue;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'jobs');
$worker = spawn(function () use ($url) {
    pcntl_async_signals(true);
    pcntl_signal(SIGUSR1, fn () => print("USR1\n"));
    pcntl_signal(SIGTERM, fn () => print("TERM\n"));
    (new Worker())->handle(new Queue($url, 'jobs'), fn () => null)->run();
    echo "returned\n";
    wait_until(fn () => false);
});
wait_until(fn () => $queue->getStats()->workers === 1, 'the worker to wait');

$worker->signal(SIGUSR1);
same('USR1', $worker->line());
$worker->signal(SIGTERM);
same(['TERM', 'returned'], [$worker->line(), $worker->line()]);
$worker->signal(SIGTERM);
same('TERM', $worker->line());
$worker->signal(SIGINT);
same(128 + SIGINT, $worker->wait());
echo "ok\n";
?>
--EXPECT--
ok
