--TEST--
A wait may be longer than the I/O timeout, and leaves no connection or key behind
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$url = redis()->url('?timeout=1');
$queue = new Rq\Queue($url, 'mail');
$deque = new Rq\SharedDeque($url, 'inbox');

$waiter = spawn(function () use ($url) {
    $queue = new Rq\Queue($url, 'other');
    same(null, $queue->getTask(2.1));
    echo "waited\n";
    same('late', $queue->getTask(PATIENCE)->getBody());
})->waitFor('waited');
(new Rq\Queue($url, 'other'))->addMessage('late');
$waiter->finish();

// Waits that the client's timer ends are called back, not cut off.
same(null, $deque->removeFirst());
$observer = redis()->connect();
$connections = fn () => (int) explode('total_connections_received:', $observer->call('INFO', 'stats'))[1];
[$before, $keys] = [$connections(), $observer->call('DBSIZE')];
for ($i = 0; $i < 50; $i++) {
    same(null, $deque->removeFirst(0.002));
}
between(0, 1, $connections() - $before, 'new connections');
wait_until(fn () => $observer->call('DBSIZE') === $keys, 'the keys of the waits to go', 5);
same('0', redis()->info('blocked_clients'));

// At maxmemory the call back is refused, and the wait ends all the same.
same(null, $queue->getTask());
redis()->call('CONFIG', 'SET', 'maxmemory', 1);
same(null, $deque->removeFirst(0.02));
same(null, $queue->getTask(0.02));
echo "ok\n";
?>
--EXPECT--
ok
