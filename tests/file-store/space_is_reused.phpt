--TEST--
The file reuses its space, and its log stays bounded among busy readers
--INI--
memory_limit=512M
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$path = scratch('queue.db');
$queue = queue_in($path, '?timeout=30');
$reader = spawn(function () use ($path) {
    for ($queue = queue_in($path), $queue->getLength(), print "reading\n";;) {
        $queue->getStats();
    }
})->waitFor('reading');

$bodies = array_fill(0, 4000, str_repeat('x', 1000));
$size = fn () => (int) sql($path, 'PRAGMA page_count');
foreach (range(1, 12) as $round) {
    $queue->addMessages($bodies);
    same(4000, $round % 2 ? count(drain($queue)) : $queue->clear());
    between(0, 64 << 20, size_of("$path-wal"), 'the log:');
    $early = $round === 3 ? $size() : $early ?? 0;
}
between(1000, $early * 1.5, $size(), 'pages:');
same(true, $reader->isRunning());
$reader->kill();

$queue->addMessage($large = random_bytes(1 << 20) . str_repeat('y', 63 << 20));
check(drain($queue) === [$large]);
foreach (range(1, 3) as $i) {
    $queue->addMessage($i);
}
between(0, 16 << 20, size_of("$path-wal"), 'the log after a large body:');
echo "ok\n";
?>
--EXPECT--
ok
