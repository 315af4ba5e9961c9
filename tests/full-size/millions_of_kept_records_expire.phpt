--TEST--
Millions of records that are kept for a day are gone after it
--FILE--
<?php

use Rq\{Message, Queue, State, Worker};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../control/clock.inc';
require __DIR__ . '/../conformance/leftovers.inc';

$server = redis_with_clock();
$url = $server->url();
$queue = new Queue($url, 'visits');
$empty = (int) $server->info('used_memory');

same(2_000_000, $queue->addMessages((function () {
    for ($n = 1; $n <= 2_000_000; $n++) {
        yield new Message($n, id: "user-$n", keep: 86400);
    }
})()));
same(2_000_000, (new Worker(untilEmpty: true))->handle($queue, fn () => null)->run());
same(State::Done, $queue->find('user-1')->state);
same(50, count($queue->list(State::Done, 1_999_950)));

set_clock('+25 hours');
spawn(fn () => (new Worker())->handle(new Queue($url, 'visits'), fn () => null)->run());
wait_until(fn () => leftovers($url) === [], 'an idle worker to drop the records', 200);
between(0, $empty + (2 << 20), (int) $server->info('used_memory'), 'bytes in use:');
echo "ok\n";
?>
--EXPECT--
ok
