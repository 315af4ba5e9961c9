--TEST--
Adding past maxLength throws, and binds only the Queue that was given it
--FILE--
<?php

use Rq\Queue;
use Rq\QueueFullException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', maxLength: 3);
$queue->addMessages([1, 2, 3]);
throws(QueueFullException::class, 'jobs', fn () => $queue->addMessage(4));
same([1, 2], drain($queue, 2));

throws(QueueFullException::class, ' 2 ', fn () => $queue->addMessages([4, 5, 6, 7]));
(new Queue($url, 'jobs'))->addMessage('unbound');
same([3, 4, 5, 'unbound'], drain($queue));

$adders = array_map(fn () => spawn(function () use ($url) {
    $queue = new Queue($url, 'jobs', maxLength: 200);
    throws(QueueFullException::class, '', function () use ($queue) {
        while ($queue->addMessage('racing')) {
        }
    });
}), range(1, 3));
array_map(fn ($adder) => $adder->finish(), $adders);
same(200, count($queue));
echo "ok\n";
?>
--EXPECT--
ok
