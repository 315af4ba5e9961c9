--TEST--
A SharedDeque drains at maxmemory, never resends, and leaves no keys
--FILE--
<?php

use Rq\SharedDeque;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../client/helpers.inc';

$proxy = new Proxy(redis());
$deque = new SharedDeque($proxy->url(), 'jobs');
$deque->append([1, 2, 3]);

$proxy->cutReply('EVALSHA');
throws(Rq\ConnectionException::class, 'unknown', fn () => $deque->addLast(4));
same([1, 2, 3, 4], $deque->toArray());

redis()->call('CONFIG', 'SET', 'maxmemory', '1');
throws(Rq\ServerException::class, 'maxmemory', fn () => $deque->addFirst(0));
same([1, [3, 4], 2], [$deque->removeFirst(), $deque->takeLast(2), $deque->removeLast()]);
same(0, redis()->call('DBSIZE'));

// The second step of a long take is run and not answered.
redis()->call('CONFIG', 'SET', 'maxmemory', '0');
$long = new Rq\SharedDeque($proxy->url(), 'long');
$long->append(range(1, 1234));
$proxy->cutReply("\r\n234\r\n");
same(range(1, 1000), warns('may have been removed', fn () => $long->takeFirst(1234)));
echo "ok\n";
?>
--EXPECT--
ok
