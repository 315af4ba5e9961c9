--TEST--
On a signal or stopWorkers(), children finish their task and the Pool returns
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/pool.inc';

$ways = [
    'SIGTERM' => fn (Process $pool) => $pool->signal(SIGTERM),
    'Ctrl-C, which reaches the whole group' => fn (Process $pool) => posix_kill(-$pool->pid, SIGINT),
    'systemd, which signals each process' => fn (Process $pool) => posix_kill(-$pool->pid, SIGTERM),
    'stopWorkers()' => fn (Process $pool, Rq\Queue $queue) => $queue->stopWorkers(),
];
foreach ($ways as $way => $stop) {
    [$pool, $queue] = busy_pool();
    $stop($pool, $queue);
    if ($way !== 'stopWorkers()') {
        await_signals($pool->waitFor('stopping'));
    }
    $pool->send("\n");
    contains('returned', $pool->finish());
    same([2, 0], [$queue->getStats()->confirmed, $queue->getStats()->running], $way);
}
echo "ok\n";
?>
--EXPECT--
ok
