--TEST--
doctor checks each primary of a cluster, and import finds the node of a list
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$nodes = [];
foreach ([range(0, 8191), range(8192, 16383)] as $index => $slots) {
    $bus = free_port();
    $nodes[] = $node = new RedisServer(['cluster-enabled' => 'yes', 'cluster-port' => $bus, 'appendonly' => 'yes']);
    $node->call('CLUSTER', 'ADDSLOTS', ...$slots);
    $node->call('CLUSTER', 'SET-CONFIG-EPOCH', $index + 1);
}
$nodes[0]->call('CLUSTER', 'MEET', '127.0.0.1', $nodes[1]->port, $bus);
foreach ($nodes as $node) {
    wait_until(fn () => str_contains($node->call('CLUSTER', 'INFO'), 'cluster_state:ok'), 'the cluster to form');
}
$url = 'redis+cluster://127.0.0.1:' . free_port() . ",127.0.0.1:{$nodes[0]->port}";

$nodes[1]->call('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
$warnings = array_filter(rq_json($url, 'doctor'), fn ($finding) => $finding['level'] !== 'ok');
same(["127.0.0.1:{$nodes[1]->port}" => 'eviction'], array_column($warnings, 'check', 'node'));

// "b" is in slot 3300, and "a" in 15495.
$nodes[0]->call('RPUSH', 'x{b}', 'one');
$nodes[1]->call('RPUSH', 'a', 'two');
rq(0, $url, 'import', 'x{b}', 'q');
rq(0, $url, 'import', 'a', 'q');
same(['one', 'two'], array_column(rq_json($url, 'list', 'q'), 'body'));
echo "ok\n";
?>
--EXPECT--
ok
