--TEST--
A file that another program keeps locked makes an add throw after the timeout, with no effect
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$path = scratch('queue.db');
$queue = queue_in($path, '?timeout=0.1');
$queue->addMessage('before');
$refused = fn () => throws(Rq\ConnectionException::class, 'stayed locked', fn () => $queue->addMessage('refused'));

$shell = new Process(['sqlite3', $path], ['LD_PRELOAD' => '']);
$shell->send("BEGIN IMMEDIATE; SELECT 'locked';");
$shell->waitFor('locked');
$refused();
same(1, $queue->getLength());
$shell->kill();

// The same as a writer that was stopped in its turn, and then killed.
$holder = spawn(function () use ($path) {
    flock($file = fopen("$path-lock", 'r'), LOCK_EX);
    echo "locked\n";
    fgets(STDIN);
})->waitFor('locked');
$refused();
$holder->kill();

$queue->addMessage('after');
same(['before', 'after'], drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
