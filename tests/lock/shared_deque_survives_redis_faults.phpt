--TEST--
A SharedDeque drains at maxmemory, never resends, and leaves no keys
--FILE--
<?php

use Rq\SharedDeque;

require __DIR__ . '/../support/bootstrap.php';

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
echo "ok\n";
?>
--EXPECT--
ok
