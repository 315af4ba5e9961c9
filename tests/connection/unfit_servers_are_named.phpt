--TEST--
A server that is down, not Redis, too old or no primary is named as that
--FILE--
<?php

require __DIR__ . '/mock.inc';

function refuses(string $url, string $class, string $cause): void
{
    $thrown = throws($class, $cause, fn () => (new Rq\Queue($url, 'mail'))->addMessage(1));
    lacks('outcome is unknown', $thrown->getMessage());
}
$mock = fn (?string $answer) => 'redis://127.0.0.1:' . mock_server(['' => $answer]);

$port = free_port();
refuses("redis://127.0.0.1:$port", Rq\ConnectionException::class, "127.0.0.1:$port: Connection refused");
refuses('unix://' . scratch('none.sock'), Rq\ConnectionException::class, 'none.sock: No such file');
refuses('unix:///' . str_repeat('x', 200), Rq\ConnectionException::class, 'too long');

refuses($mock("HTTP/1.1 400 Bad Request\r\n\r\n"), Rq\ConnectionException::class, "is not Redis' protocol");
refuses($mock(null), Rq\ConnectionException::class, 'not Redis');
refuses($mock('') . '?timeout=0.1', Rq\ConnectionException::class, 'timed out after 0.1 s');
foreach (['5.0.14', '6.0.16'] as $version) {
    $old = $mock(bulk("# Server\r\nredis_version:$version\r\n"));
    refuses($old, Rq\ServerException::class, "version $version, and rq needs 6.2");
}
refuses($mock(bulk("# Server\r\nredis_mode:sentinel\r\n")), Rq\ServerException::class, 'use redis+sentinel://');
refuses($mock("-LOADING Redis is loading the dataset in memory\r\n"), Rq\ConnectionException::class, 'still starting');
refuses($mock("-ERR max number of clients reached\r\n"), Rq\ConnectionException::class, 'maxclients');
refuses('redis+cluster://127.0.0.1:' . redis()->port, Rq\ServerException::class, 'not a Cluster node');
refuses('redis+sentinel://127.0.0.1:' . redis()->port . '/jobs', Rq\ServerException::class, 'Is it a sentinel?');

// The same holds for a connection that was made while all was well.
$queue = new Rq\Queue(redis()->url(), 'mail');
$queue->addMessage(1);
redis()->call('REPLICAOF', '127.0.0.1', $port);
refuses(redis()->url(), Rq\ConnectionException::class, 'is a replica');
redis()->call('REPLICAOF', 'NO', 'ONE');
same(1, $queue->getLength());

redis()->call('CONFIG', 'SET', 'lua-time-limit', 1);
redis()->connect()->send('EVAL', 'while true do end', 0);
wait_until(function () {
    try {
        return !redis()->call('PING');
    } catch (RuntimeException) {
        return true;
    }
});
refuses(redis()->url(), Rq\ConnectionException::class, 'is busy');
redis()->call('SCRIPT', 'KILL');
echo "ok\n";
?>
--EXPECT--
ok
