--TEST--
A connection whose reply is late or half read is never used again
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$proxy = new Proxy(redis());
$url = $proxy->url('?timeout=1');
$short = new Rq\SharedDeque($url, 'short');
$long = new Rq\SharedDeque($url, 'long');
$long->append(range(1, 40));
$short->addLast('first');

$faults = [fn () => $proxy->delayReply(1.3, 'marked'), fn () => $proxy->swallowReply('marked', 2)];
foreach ($faults as $index => $fault) {
    $before = $proxy->connections();
    $fault();
    throws(Rq\ConnectionException::class, 'timed out after 1 s', fn () => $long->addLast('marked'));
    same(1, $short->getLength());
    same('first', $short->getFirst());
    same(41 + $index, $long->getLength());
    same($before + 1, $proxy->connections());
}
echo "ok\n";
?>
--EXPECT--
ok
