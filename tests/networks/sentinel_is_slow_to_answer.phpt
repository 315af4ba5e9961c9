--TEST--
A failover is followed when the sentinels are slow to answer
--FILE--
<?php

require __DIR__ . '/../connection/mock.inc';

[$old, $new] = [new RedisServer(), new RedisServer()];
file_put_contents($named = scratch('primary'), $old->port);
$port = free_port();
spawn(fn () => serve_mock($port, ['' => function () use ($named) {
    usleep(400_000);
    return "*2\r\n" . bulk('127.0.0.1') . bulk(file_get_contents($named));
}]))->waitFor('listening');

$queue = new Rq\Queue("redis+sentinel://127.0.0.1:$port/jobs?timeout=20", 'mail');
same(true, $queue->addMessage('before'));

file_put_contents($named, $new->port);
$old->kill();
same(true, $queue->addMessage('after'));
same(1, (new Rq\Queue($new->url(), 'mail'))->getLength());
echo "ok\n";
?>
--EXPECT--
ok
