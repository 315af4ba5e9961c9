--TEST--
A body that cannot be stored is refused, and the error says where and why
--FILE--
<?php

use Rq\Message;
use Rq\Queue;
use Rq\State;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

ini_set('memory_limit', '512M');
$queue = new Queue(store(), 'jobs');
$nested = fn (int $depth) => array_reduce(range(1, $depth), fn ($inner) => [$inner], 'core');

throws(TypeError::class, 'stdClass', fn () => $queue->addMessage(new stdClass()));
throws(TypeError::class, "['rows'][1]", fn () => $queue->addMessage(['rows' => [1, new DateTime()]]));
throws(TypeError::class, 'resource', fn () => $queue->addMessage(new Message([STDIN])));
throws(TypeError::class, 'Rq\State', fn () => $queue->addMessage([State::Dead]));
throws(TypeError::class, 'Rq\Message', fn () => $queue->addMessage(new Message(new Message(1))));
throws(ValueError::class, '512', fn () => $queue->addMessage($nested(513)));
throws(ValueError::class, '128 MB', fn () => $queue->addMessage(str_repeat('x', (128 << 20) + 1)));

$circle = [];
$circle[] = &$circle;
throws(ValueError::class, 'itself', fn () => $queue->addMessage($circle));

// Sixty arrays that would unfold into 2^60.
$tree = array_reduce(range(1, 60), fn ($half) => [$half, $half], str_repeat('x', 1000));
throws(ValueError::class, '128 MB', fn () => $queue->addMessage($tree));

same([], counts($queue));
$queue->addMessage($nested(512));
same([$nested(512)], drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
