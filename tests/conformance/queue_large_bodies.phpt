--TEST--
Bodies of every size up to tens of megabytes survive a retry, death and a second chance
--FILE--
<?php

use Rq\Queue;
use Rq\Task;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

ini_set('memory_limit', '512M');
$queue = new Queue(store(), 'jobs', maxAttempts: 2, backoff: [0]);
$bodies = array_map(fn ($bits) => random_bytes(2 ** $bits + 1), [8, 10, 11, 12, 13, 14, 16, 20]);
$bodies[] = ['file' => str_repeat(random_bytes(1024), 20 * 1024)];
$digests = fn (array $bodies) => array_map(fn ($body) => hash('xxh3', $body['file'] ?? $body), $bodies);

$queue->addMessages($bodies);
work_through($queue, fn (Task $task) => $task->fail('no'));
same(['dead' => 9], counts($queue));
same(9, $queue->retryAll());
same([], array_diff($digests($bodies), $digests(drain($queue, 9))));
same([], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
