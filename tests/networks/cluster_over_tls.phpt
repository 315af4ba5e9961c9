--TEST--
A Cluster over TLS works with certificates for only the name in its URL
--FILE--
<?php

require __DIR__ . '/follow.inc';
require __DIR__ . '/../command/command.inc';

$authority = new Authority();
$cluster = new Cluster($authority->serverConfig('DNS:localhost'), replicated: false, timeoutMs: 30_000);
$url = $cluster->url("?cafile=$authority->cafile", seeds: 1, host: 'localhost');

$worker = start_worker($url, ...range('a', 'f'));
foreach (range('a', 'f') as $name) {
    (new Rq\Queue($url, $name))->addMessage($name);
    $worker->waitFor("got $name");
}
check(min(array_map(fn ($node) => $node->call('DBSIZE'), $cluster->nodes)) > 0, 'keys on every node');

$doctor = start($url, 'doctor', '--json');
$doctor->wait();
same(3, substr_count($doctor->output(), '"version"'), $doctor->output());

$port = array_key_first($cluster->nodes);
$rooted = "rediss+cluster://127.0.0.1:$port,localhost.:$port?cafile=$authority->cafile";
same(0, (new Rq\Queue($rooted, 'empty'))->getLength());

$byAddress = new Rq\Queue($cluster->url("?cafile=$authority->cafile"), 'a');
throws(Rq\ConnectionException::class, 'not for the host 127.0.0.1', $byAddress->getLength(...));
same(0, (new Rq\Queue($cluster->url("?cafile=$authority->cafile&peer_name=localhost"), 'empty'))->getLength());
echo "ok\n";
?>
--EXPECT--
ok
