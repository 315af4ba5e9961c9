--TEST--
A TLS connection carries large bodies, and outlives a fork and an idle close
--FILE--
<?php

require __DIR__ . '/servers.inc';

$authority = new Authority();
[$server, $port] = $authority->serve();
$queue = new Rq\Queue("rediss://localhost:$port?cafile=$authority->cafile", 'mail');

foreach ([1, 16_383, 16_385, 65_536, 20_000_000] as $size) {
    $queue->addMessage($body = random_bytes($size));
    $task = $queue->getTaskList(1)->getTask();
    check($task->getBody() === $body && $task->confirm(), "a body of $size bytes");
}

$queue->addMessage('held');
$held = $queue->getTaskList(1)->getTask();
for ($i = 0; $i < 20; $i++) {
    if (!$pid = pcntl_fork()) {
        exit($queue->addMessage($i) ? 0 : 1);
    }
    pcntl_waitpid($pid, $status);
    same([0, $i + 1], [$status, $queue->getLength()]);
}
same(true, $held->confirm());

$server->call('CLIENT', 'KILL', 'TYPE', 'normal');
same(true, $queue->addMessage('after a close'));
$server->restart();
same(true, $queue->addMessage('after a restart'));
same(22, $queue->getLength());
echo "ok\n";
?>
--EXPECT--
ok
