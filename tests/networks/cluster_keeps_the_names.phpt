--TEST--
On a Cluster, under the manual's ACL, a queue's name waits for replicas, a Worker lists it again, and the tools see it
--FILE--
<?php

use Rq\{Queue, Worker};
use Rq\Toolkit\Dashboard\Dashboard;

require __DIR__ . '/follow.inc';
require __DIR__ . '/../../toolkit/src/autoload.php';

$cluster = new Cluster(timeoutMs: 120_000);
preg_match('/^ACL SETUSER [^`]+/m', file_get_contents(__DIR__ . '/../../docs/stores.md'), $match);
foreach ($cluster->nodes as $node) {
    $node->call(...preg_split('/\s+/', trim($match[0])), ...['+wait', '+cluster|slots', '+asking']);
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
$doctor = new Process(php_command(__DIR__ . '/../../toolkit/bin/php-rq', 'doctor', "--store=$plain"));
same(1, $doctor->wait());
contains('redis+cluster://', $doctor->output());
echo "ok\n";
?>
--EXPECT--
ok
