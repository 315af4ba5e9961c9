--TEST--
On a Cluster, under the manual's ACL, a queue's name waits for replicas, a Worker lists it again, and the tools see it
--FILE--
<?php

use Rq\{Queue, Worker};
use Rq\Toolkit\Dashboard\Dashboard;

require __DIR__ . '/follow.inc';
require __DIR__ . '/../command/command.inc';
require __DIR__ . '/../../toolkit/src/autoload.php';

$cluster = new Cluster(timeoutMs: 120_000);
foreach ($cluster->nodes as $node) {
    $node->call(...least_acl(), ...['+wait', '+cluster|slots', '+asking']);
}
$url = $cluster->url('?replicas=1', login: 'rq:password@');
$lister = $cluster->owner($cluster->slot('phprq:queues'));
[$first, $second] = array_values(array_filter(
    range('a', 'z'),
    fn ($name) => $cluster->owner($cluster->slot($name)) !== $lister,
));

$queue = new Queue($url, $first);
$queue->addMessage('listed');
$lister->call('DEL', 'phprq:queues');
same(1, (new Worker(untilEmpty: true))->handle($queue, fn () => null)->run());
same([$first], Queue::names($url));
contains("queue=\"$first\"", (new Dashboard($url))->metrics()->body);

$cluster->replicaOf($lister)->freeze();
$unlisted = new Queue("$url&timeout=1", $second);
throws(Rq\ConnectionException::class, 'replicas', fn () => $unlisted->addMessage('unlisted'));

$plain = "redis://127.0.0.1:$lister->port";
throws(Rq\ServerException::class, 'redis+cluster://', fn () => Queue::names($plain));
contains('redis+cluster://', rq(1, $plain, 'doctor'));
echo "ok\n";
?>
--EXPECT--
ok
