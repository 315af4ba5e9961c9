--TEST--
The harness ends a test's processes and removes its files, even after SIGKILL, but not when a fork of it ends
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$test = spawn(function () {
    $server = new RedisServer();
    pcntl_waitpid(pcntl_fork() ?: exit, $status);
    echo $server->call('PING'), "\n", $server->process->pid, "\n", scratch(), "\n";
    fgets(STDIN);
}, env: ['RQ_TEST_SCRATCH' => '']);
same('PONG', $test->line());
[$pid, $folder] = [$test->line(), $test->line()];
check(file_exists("/proc/$pid/exe") && is_dir($folder));

$test->kill();
wait_until(function () use ($pid, $folder) {
    clearstatcache();
    return !@readlink("/proc/$pid/exe") && !is_dir($folder);
});
echo "ok\n";
?>
--EXPECT--
ok
