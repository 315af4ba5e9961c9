--TEST--
addMessages() streams a generator, and says how many are in when it throws
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$queue = new Queue(store(), 'jobs');
$rows = function (int $count, ?callable $then = null) {
    for ($i = 0; $i < $count; $i++) {
        yield str_pad("$i", 500);
    }
    $then && yield $then();
};

$before = memory_get_usage();
$queue->addMessages($rows(40_000, fn () => between(0, 8e6, memory_get_usage() - $before, 'bytes held:')));
same(40_001, $queue->clear());

$error = throws(TypeError::class, 'stdClass', fn () => $queue->addMessages($rows(2500, fn () => new stdClass())));
contains(' ' . count($queue) . ' ', $error->getMessage());
same(range(0, count($queue) - 1), array_map('intval', drain($queue)));

$broken = $rows(2500, fn () => throw new LogicException('unreadable'));
throws(LogicException::class, 'unreadable', fn () => $queue->addMessages($broken));
same(range(0, 2499), array_map('intval', drain($queue)));

// The generator may use the queue that it feeds.
same(3, $queue->addMessages($rows(2, fn () => $queue->addMessage('from inside'))));
same(4, count($queue));
echo "ok\n";
?>
--EXPECT--
ok
