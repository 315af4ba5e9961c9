--TEST--
Many processes that create the file and add at once lose nothing, and each keeps its order
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$path = scratch('queue.db');
spawn(function () use ($path) {
    foreach (range(1, 40) as $writer) {
        if (pcntl_fork() === 0) {
            wait_until(fn () => notes() === ['go']);
            foreach (range(1, 10) as $line) {
                queue_in($path, '?timeout=30')->addMessage([$writer, $line]);
            }
            exit;
        }
    }
    note('go');
    while (pcntl_wait($status) > 0) {
        same(0, $status);
    }
})->finish();
spawn(function () use ($path) {
    same(400, queue_in($path)->getLength());
})->finish();
same([$path, "$path-lock"], glob("$path*"), 'what the last to leave left:');

$lines = array_fill(1, 40, []);
foreach (drain(queue_in($path)) as [$writer, $line]) {
    $lines[$writer][] = $line;
}
same(array_fill(1, 40, range(1, 10)), $lines);
echo "ok\n";
?>
--EXPECT--
ok
