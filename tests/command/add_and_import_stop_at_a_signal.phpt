--TEST--
At Ctrl-C or SIGTERM, add and import say exactly what is in, and can go on with nothing added twice
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$queue = new Rq\Queue($url = store(), 'q');

// It is waiting for the rest of a line, which is no task.
posix_mkfifo($fifo = scratch('lines'), 0600);
fwrite($pipe = fopen($fifo, 'r+'), "one\ntwo\nthr");
$adder = start($url, 'add', 'q', '--file', $fifo);
wait_until(fn () => count($queue) === 2, 'the whole lines');
$adder->signal(SIGINT);
same(130, $adder->wait());
contains('Added 2 tasks to q: all before line 3. To add the rest, use --from-line 3.', $adder->output());
same(['one', 'two'], drain($url, 'q'));

// The store is frozen until the signal has come, so the import is in its first batch.
$source = new RedisServer();
$source->call('RPUSH', 'old', ...$items = array_map('strval', range(1, 2500)));
$words = ['import', 'old', 'q', '--from', $source->url()];
redis()->freeze();
$import = start(redis()->url('?timeout=30'), ...$words);
wait_until(fn () => $source->call('LLEN', 'old') === 1500, 'the import to take a batch');
$import->signal(SIGTERM);
redis()->thaw();
same(143, $import->wait(), $import->output());
contains('Moved 1,000 items', $import->output());
same("Moved 1,500 items from old to q.\n", rq(0, redis()->url(), ...$words));
same($items, drain(redis()->url(), 'q'));
echo "ok\n";
?>
--EXPECT--
ok
