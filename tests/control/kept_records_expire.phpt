--TEST--
Records that are kept for a day are gone after it
--FILE--
<?php

use Rq\{Message, Queue, State, Worker};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/clock.inc';
require __DIR__ . '/../conformance/leftovers.inc';

$url = redis_with_clock()->url();
$queue = new Queue($url, 'visits');
$queue->addMessages(array_map(fn ($n) => new Message($n, id: "user-$n", keep: 86400), range(1, 5000)));
(new Worker(untilEmpty: true))->handle($queue, fn () => 'result')->run();

set_clock('+23 hours');
$queue->getTask();
same([State::Done, false], [$queue->find('user-1')->state, $queue->addMessage(new Message('', id: 'user-1'))]);

set_clock('+25 hours');
same([null, []], [$queue->find('user-5000'), $queue->list(State::Done)]);
same(true, $queue->addMessage(new Message('', id: 'user-5000')));

spawn(fn () => (new Worker())->handle(new Queue($url, 'visits'), fn () => null)->run());
wait_until(fn () => leftovers($url) === [], 'an idle worker to drop the records');
echo "ok\n";
?>
--EXPECT--
ok
