--TEST--
Producers, waiting workers and the keeper follow when the one node in a Cluster URL is replaced
--FILE--
<?php

require __DIR__ . '/follow.inc';

$cluster = new Cluster();
$slot = $cluster->slot('slow');
$old = $cluster->owner($slot);
$url = "redis+cluster://127.0.0.1:$old->port?timeout=20";
$name = current(array_filter(range('a', 'z'), fn ($name) => $cluster->owner($cluster->slot($name)) === $old));
$queue = new Rq\Queue($url, $name);
$worker = start_worker($url, $name);
$holder = start_holder($url);
$queue->addMessage('before');
$worker->waitFor('got before');

await_replication($old, 1);
$cluster->replicaOf($old)->call('CLUSTER', 'FAILOVER');
$cluster->awaitSuccessor($old, $slot);

// A call that meets the silent primary cannot know its outcome, but a question can be asked again.
wait_until(fn () => $queue->getLength() === 0);
same(true, $queue->addMessage('after'));
$worker->waitFor('got after');
expect_still_held($url, $holder);
echo "ok\n";
?>
--EXPECT--
ok
