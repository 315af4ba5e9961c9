--TEST--
On a queue of millions, no script of an inspection does work in proportion to the queue
--FILE--
<?php

use Rq\{Message, Queue, State};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../conformance/leftovers.inc';

const EACH = 700_000;

$url = store();
$queue = new Queue($url, 'large');
$queue->addMessages((function () {
    for ($n = 1; $n <= EACH; $n++) {
        yield new Message($n, priority: $n % 3, id: $n % 1000 ? null : "ready-$n");
        yield new Message($n, delay: 3600, id: $n % 1000 ? null : "delayed-$n");
        yield new Message($n, id: $n % 1000 ? null : "grouped-$n", group: 'g' . ($n % 2 ? 0 : $n % 100_000));
    }
})());

/** Counts work, not time: the commands that Redis ran and the bytes that it sent, for each script of the call. */
function bounded(callable $call): mixed
{
    redis()->call('CONFIG', 'RESETSTAT');
    $result = $call();
    $scripts = (int) substr(redis()->info('cmdstat_evalsha'), strlen('calls='));
    between(1, 10_000, redis()->info('total_commands_processed') / $scripts, 'commands for each script:');
    between(1, 100_000, redis()->info('total_net_output_bytes') / $scripts, 'bytes for each script:');
    return $result;
}

$stats = bounded($queue->getStats(...));
same([EACH + 50_000, EACH, EACH - 50_000], [$stats->ready, $stats->delayed, $stats->blocked]);
foreach ([State::Ready, State::Delayed, State::Blocked] as $state) {
    foreach ([0, 600_000] as $offset) {
        same(50, count(bounded(fn () => $queue->list($state, $offset))));
    }
}
foreach (['ready-350000', 'delayed-350000', 'grouped-350000'] as $id) {
    same(350_000, bounded(fn () => $queue->find($id))->body);
    same(true, bounded(fn () => $queue->remove($id)));
}
same(3 * EACH - 3, bounded($queue->clear(...)));
same([], leftovers($url));
echo "ok\n";
?>
--EXPECT--
ok
