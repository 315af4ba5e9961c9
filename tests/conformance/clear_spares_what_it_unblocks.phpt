--TEST--
Clearing heads removes none of the tasks that they blocked, however many steps it takes
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

use Rq\Message;
use Rq\State;

// The states to clear, the delay of each head, and that of the task behind it.
$cases = [
    [[State::Ready], 0, 0],
    [[State::Delayed], 7200, 3600],
    [[State::Ready, State::Delayed], 3600, 0],
];
foreach ($cases as $case => [$states, $headDelay, $nextDelay]) {
    $queue = new Rq\Queue(store(), "case-$case");
    foreach (['head' => $headDelay, 'next' => $nextDelay, 'last' => 0] as $body => $delay) {
        $queue->addMessages(array_map(
            fn ($group) => new Message($body, $delay, priority: $body === 'head' ? $group % 3 : 5, group: "g$group"),
            range(1, 600),
        ));
    }

    same(600, $queue->clear(...$states));
    $heads = $queue->list($nextDelay ? State::Delayed : State::Ready, 0, 2000);
    same(['next' => 600], array_count_values(array_column($heads, 'body')));
    $stats = $queue->getStats();
    same([600, 600], [$stats->ready + $stats->delayed, $stats->blocked]);
    same(1200, $queue->clear());
}
echo "ok\n";
?>
--EXPECT--
ok
