--TEST--
An add returns only after its writes are synced, and an idle worker writes only that it is there
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../file-store/file.inc';

$path = scratch('queue.db');
queue_in($path)->addMessage('opens the log');
$strace = fn (...$options) => ['strace', '-f', '-y', '-o', scratch('trace'), ...$options];
$calls = function (string $from, string $to): array {
    preg_match("/\"$from\"(.*)\"$to\"/s", file_get_contents(scratch('trace')), $part) || fail("no $from in the trace");
    preg_match_all('/(\w+)\(\d+<.*queue\.db(.*?)>/', $part[1], $found, PREG_SET_ORDER);
    return array_map(fn ($call) => $call[1] . $call[2], $found);
};

spawn(function () use ($path) {
    $queue = queue_in($path);
    $queue->getLength();
    echo 'start';
    $queue->addMessage('one');
    echo 'added';
    $queue->addMessages(range(1, 3000));
    echo 'added many';
    drain($queue);
    $queue->getTask(0.1);
    $start = hrtime(true);
    echo 'drained';
    $queue->getTask(1.5);
    note((hrtime(true) - $start) / 1e9);
    echo 'waited';
}, wrapper: $strace('-e', 'trace=write,pwrite64,fsync,fdatasync'))->finish();
same(['pwrite64-wal', 'fdatasync-wal'], array_slice($calls('start', 'added'), -2));
same(['pwrite64-wal', 'fdatasync-wal'], array_slice($calls('added', 'added many'), -2));
same(['pwrite64-wal'], array_values(array_unique($calls('added many', 'drained'))));

// Once a second, two pages of two writes each.
between(0, 4 * (ceil((float) notes()[0]) + 1), count($calls('drained', 'waited')));

queue_in($path)->addMessage('opens the log again');
spawn(function () use ($path) {
    throws(Rq\ConnectionException::class, 'outcome is unknown', fn () => queue_in($path)->addMessage('unsure'));
}, wrapper: $strace('-e', 'inject=fdatasync:error=EIO'))->finish();
echo "ok\n";
?>
--EXPECT--
ok
