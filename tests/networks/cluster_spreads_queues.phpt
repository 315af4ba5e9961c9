--TEST--
Queues spread over a Cluster, and one worker serves them all
--FILE--
<?php

require __DIR__ . '/follow.inc';

$cluster = new Cluster(replicated: false, timeoutMs: 30_000);
$url = $cluster->url(seeds: 1);
$names = ['a*', 'exports', 'mail', 'mail:high', 'reports', 'sms', 'thumbnails', '{x}', '}', '导出'];

$worker = start_worker($url, ...$names);
$blocked = fn () => array_map(fn ($node) => (int) $node->info('blocked_clients'), $cluster->nodes);
wait_until(fn () => array_sum($blocked()) === count($names) && min($blocked()) > 0, 'a wait in each slot');
foreach ($names as $name) {
    (new Rq\Queue($url, $name))->addMessage("[$name]");
    $worker->waitFor("got [$name]");
}
foreach ($cluster->nodes as $node) {
    same(null, $node->info('errorstat_MOVED'), 'redirects');
}

$client = new Rq\Client($url);
$found = Rq\Queue::names($client);
sort($found);
same($names, $found);
same(0, (new Rq\Queue($client, 'mail'))->getLength());
throws(Throwable::class, 'Cluster', fn () => $client->get('x'));

$other = current(array_filter($cluster->nodes, fn ($node) => $node !== $cluster->owner($cluster->slot('mail'))));
throws(Rq\ServerException::class, 'use redis+cluster://', fn () => (new Rq\Queue($other->url(), 'mail'))->getLength());

// Where the map is denied, redirects lead the way.
foreach ($cluster->nodes as $node) {
    $node->call('ACL', 'SETUSER', 'blind', 'on', 'nopass', '~*', '+@all', '-cluster', '-info');
}
foreach ($names as $name) {
    (new Rq\Queue($cluster->url(login: 'blind:@'), $name))->addMessage("<$name>");
    $worker->waitFor("got <$name>");
}
echo "ok\n";
?>
--EXPECT--
ok
