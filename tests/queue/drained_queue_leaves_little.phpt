--TEST--
A drained queue leaves a few small keys under its prefix, and no live key has a TTL
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Task;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';

$queue = new Queue(store(), 'jobs', maxAttempts: 2, backoff: [0]);
$queue->addMessages([...range(1, 3000), str_repeat('large', 100_000), new Message('later', delay: 0.01)]);
$list = $queue->getTaskList(10);
same([], array_filter(redis()->call('KEYS', '*'), fn ($key) => redis()->call('TTL', $key) >= 0));
$list->release();

$handler = fn (Task $task) => $task->getBody() === 5 && throw new Exception('no');
(new Worker(maxTasks: 3003, onError: fn () => null))->handle($queue, $handler)->run();
same(1, $queue->clear(State::Dead));

$keys = redis()->call('KEYS', '*');
same($keys, preg_grep('/^phprq:/', $keys));
between(1, 6, count($keys), describe($keys));
between(1, 4096, array_sum(array_map(fn ($key) => strlen(redis()->call('DUMP', $key)), $keys)), describe($keys));
echo "ok\n";
?>
--EXPECT--
ok
