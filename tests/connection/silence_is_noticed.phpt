--TEST--
A connection that goes silent is noticed by callers, waiting workers and subscribers
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$proxy = new Proxy(redis());
$url = $proxy->url('?timeout=1');
$queue = new Rq\Queue($url, 'mail');
$queue->getLength();

$worker = spawn(function () use ($url) {
    $worker = new Rq\Worker(maxTasks: 1, onError: fn () => null);
    $worker->handle(new Rq\Queue($url, 'mail'), fn (Rq\Task $task) => print "got {$task->getBody()}\n")->run();
});
$subscriber = spawn(function () use ($url) {
    $listen = fn () => (new Rq\Client($url))->subscribe(['news'], fn () => null);
    throws(Rq\ConnectionException::class, '', $listen);
});
wait_until(fn () => redis()->info('blocked_clients') === '1' && redis()->call('PUBSUB', 'CHANNELS') === ['news']);

$proxy->silence();
throws(Rq\ConnectionException::class, 'timed out after 1 s', fn () => $queue->addMessage('into the void'));
$queue->addMessage('hello');
same("got hello\n", $worker->finish());
$subscriber->finish();
echo "ok\n";
?>
--EXPECT--
ok
