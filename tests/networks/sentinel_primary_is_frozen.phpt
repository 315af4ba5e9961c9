--TEST--
Producers, waiting workers and the keeper follow when a Sentinel's primary is frozen
--FILE--
<?php

require __DIR__ . '/follow.inc';

$group = new Sentinels();
$url = $group->url('?timeout=20');
$queue = new Rq\Queue($url, 'mail');
$worker = start_worker($url, 'mail');
$holder = start_holder($url);
$queue->addMessage('before');
$worker->waitFor('got before');

$old = $group->primary();
await_replication($old, 2);
$old->freeze();
$new = $group->awaitSuccessor($old);

same(true, $queue->addMessage('after'));
$worker->waitFor('got after');
expect_still_held($url, $holder);
same('master', $new->info('role'));
echo "ok\n";
?>
--EXPECT--
ok
