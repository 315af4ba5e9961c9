--TEST--
getStats() counts tasks in each state and keeps running totals
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs', backoff: [3600]);
$stats = $queue->getStats();
same([[], 0, 0, false], [counts($queue), $stats->confirmed, $stats->failed, $stats->paused]);

$start = microtime(true);
$queue->addMessages([...range(1, 10), new Message('later', 3600)]);
[$confirmed, $retried, $dead, $running] = [...$queue->getTaskList(4)];
$confirmed->confirm();
$retried->fail('again');
$dead->fail('never', retry: false);
usleep(50_000);

$stats = $queue->getStats();
same(['ready' => 6, 'delayed' => 2, 'running' => 1, 'dead' => 1], counts($queue));
same([1, 2, 1], [$stats->confirmed, $stats->failed, $stats->workers]);
between(0.049, microtime(true) - $start + 0.002, $stats->oldestAge);
between(0.049, microtime(true) - $start + 0.002, $stats->longestRunning);
same([4], bodies($queue->list(State::Running)));

same(array_keys(get_object_vars($stats)), array_keys(json_decode(json_encode($stats), true)));
throws(Error::class, 'readonly', fn () => $stats->ready = 0);
echo "ok\n";
?>
--EXPECT--
ok
