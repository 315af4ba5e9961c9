--TEST--
A Redis that would evict any key is refused, unless the URL allows it
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$server = new RedisServer(['maxmemory' => '100mb', 'maxmemory-policy' => 'allkeys-lru']);
$queue = new Rq\Queue($server->url(), 'mail');

$thrown = throws(Rq\ServerException::class, 'maxmemory-policy allkeys-lru', fn () => $queue->addMessage(1));
contains('allow_eviction', $thrown->getMessage());
throws(Rq\ServerException::class, 'allkeys-lru', fn () => $queue->getTask(1));
throws(Rq\ServerException::class, 'allkeys-lru', fn () => (new Rq\Lock($server->url(), 'x'))->run(fn () => 1, 0));
same(0, $server->call('DBSIZE'));

same(true, (new Rq\Client($server->url()))->set('cache', 'is fine'));
same(true, (new Rq\Queue($server->url('?allow_eviction=1'), 'mail'))->addMessage(1));

foreach ([['100mb', 'noeviction'], ['100mb', 'volatile-lru'], ['0', 'allkeys-lfu']] as [$limit, $policy]) {
    $server->call('CONFIG', 'SET', 'maxmemory', $limit);
    $server->call('CONFIG', 'SET', 'maxmemory-policy', $policy);
    $server->call('CLIENT', 'KILL', 'TYPE', 'normal');
    same(true, $queue->addMessage($policy));
}
echo "ok\n";
?>
--EXPECT--
ok
