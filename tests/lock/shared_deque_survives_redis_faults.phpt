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

// The second step of a long take is run and not answered.
redis()->call('CONFIG', 'SET', 'maxmemory', '0');
$long = new Rq\SharedDeque($proxy->url(), 'long');
$long->append(range(1, 1234));
$proxy->cutReply("\r\n234\r\n");
ini_set('error_log', $log = scratch('error.log'));
same(range(1, 1000), $long->takeFirst(1234));
contains('may have been removed', file_get_contents($log));

// Another program wrote to the list.
$deque->addLast('before');
redis()->call('RPUSH', redis()->call('KEYS', '*jobs*deque')[0], "\xFFforeign");
$deque->addLast('after');
throws(Rq\ServerException::class, 'rq did not write', $deque->toArray(...));
same([['before'], ['after']], [$deque->takeFirst(2), $deque->takeFirst(2)]);
contains('rq did not write', file_get_contents($log));
echo "ok\n";
?>
--EXPECT--
ok
