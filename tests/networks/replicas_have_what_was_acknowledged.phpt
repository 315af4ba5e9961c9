--TEST--
With replicas, an add returns once they have it, and throws if they do not
--FILE--
<?php

require __DIR__ . '/servers.inc';

$primary = new RedisServer(['repl-diskless-sync-delay' => 0]);
$replica = new RedisServer(['replicaof' => "127.0.0.1 $primary->port"]);
wait_until(fn () => str_contains($primary->call('INFO', 'replication'), 'state=online'));

$queue = new Rq\Queue($primary->url('?replicas=1&timeout=20'), 'mail');
same(true, $queue->addMessage('first'));

$replica->freeze();
$impatient = $primary->url('?replicas=1&timeout=1');
$add = fn () => (new Rq\Queue($impatient, 'x'))->addMessage(1);
$thrown = throws(Rq\ConnectionException::class, '0 of the 1 replicas', $add);
contains('outcome is unknown', $thrown->getMessage());
throws(Rq\ConnectionException::class, 'replicas', fn () => (new Rq\SharedDeque($impatient, 'x'))->addLast(1));
$lock = new Rq\Lock($impatient, 'nightly', ttl: 3600, renew: false);
throws(Rq\ConnectionException::class, 'replicas', $lock->acquire(...));
same([], $lock->getHolders());
same(1, (new Rq\Queue($impatient, 'mail'))->getLength());
$replica->thaw();

same(1000, $queue->addMessages(range(1, 1000)));
$primary->kill();
$replica->call('REPLICAOF', 'NO', 'ONE');
same(1001, (new Rq\Queue($replica->url(), 'mail'))->getLength());
echo "ok\n";
?>
--EXPECT--
ok
