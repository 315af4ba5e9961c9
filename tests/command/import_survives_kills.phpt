--TEST--
import loses nothing when it is killed, or run twice at once
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$source = new RedisServer();
$url = redis()->url('?timeout=30');
$words = ['import', 'old', 'q', '--from', $source->url()];
$items = array_map('strval', range(1, 60_000));
array_map(fn ($chunk) => $source->call('RPUSH', 'old', ...$chunk), array_chunk($items, 5000));

// Each is caught with a batch that has left the list and is not in the queue.
$holder = fn () => $source->call('LINDEX', '{old}:rq-import', 0);
$startHolding = function () use ($url, $words, $holder) {
    $before = $holder();
    $import = start($url, ...$words);
    wait_until(fn () => $holder() !== $before, 'the import to take a batch');
    return $import;
};
redis()->freeze();
$startHolding()->kill();
$overtaken = $startHolding();
$killed = $startHolding();
redis()->thaw();
same(1, $overtaken->wait());
contains('Another import has taken over', $overtaken->output());
$killed->kill();

$source->call('RPUSH', 'old', $items[] = 'last');
rq(0, $url, ...$words);
same(0, $source->call('DBSIZE'));
$bodies = drain($url, 'q');
same($items, array_values(array_unique($bodies)));
between(0, 3000, count($bodies) - count($items), 'repeats');
echo "ok\n";
?>
--EXPECT--
ok
