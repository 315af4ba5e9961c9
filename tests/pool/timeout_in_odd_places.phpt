--TEST--
A timeout reaches compiled loops and Fibers, and leaves forks and fatal errors alone
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$queue = new Rq\Queue($url = store(), 'jobs', maxAttempts: 1);

$queue->addMessage(1);
$jit = ['opcache.enable_cli' => '1', 'opcache.jit' => 'tracing', 'opcache.jit_buffer_size' => '8M'];
contains('TimeoutException', spawn(function () use ($url) {
    (new Rq\Worker(maxTasks: 1, timeout: 0.1))->handle(new Rq\Queue($url, 'jobs', maxAttempts: 1), function () {
        for ($sum = 0; true; $sum ^= 1) {
        }
    })->run();
}, $jit + ['opcache.file_update_protection' => '0'])->finish());

// The code that runs while the handler's Fiber is suspended is not the handler's.
$queue->addMessage(new Rq\Message(2, id: 'fiber'));
$fiber = new Fiber((new Rq\Worker(maxTasks: 1, timeout: 1, onError: fn () => null))->handle($queue, function () {
    Fiber::suspend();
    sleep(60);
})->run(...));
$fiber->start();
check(sleep(60) > 0, 'that the deadline has passed');
$fiber->resume();
contains('timeout of 1 s', $queue->find('fiber')->error);

$queue->addMessage(3);
same("child slept: true\n", spawn(function () use ($url) {
    (new Rq\Worker(maxTasks: 1, timeout: 1, onError: fn () => null))->handle(new Rq\Queue($url, 'jobs'), function () {
        if (fork() === 0) {
            exit('child slept: ' . var_export(time_nanosleep(1, 200_000_000), true) . "\n");
        }
    })->run();
    pcntl_wait($status);
})->finish());

$queue->clear();
$queue->addMessage(4);
$dying = spawn(function () use ($url) {
    register_shutdown_function(fn () => print('shutdown slept: ' . var_export(time_nanosleep(1, 200_000_000), true)));
    (new Rq\Worker(timeout: 1))->handle(new Rq\Queue($url, 'jobs'), fn () => str_repeat('x', 1 << 30))->run();
}, ['memory_limit' => '16M']);
same(255, $dying->wait());
contains('shutdown slept: true', $dying->output());
echo "ok\n";
?>
--EXPECT--
ok
