--TEST--
A group goes on past any number of replaced tasks, a bounded share in each script
--FILE--
<?php

use Rq\{Message, Queue, State, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../conformance/leftovers.inc';

$url = store();
$queue = new Queue($url, 'index');
$fill = function () use ($queue) {
    $queue->addMessages([
        new Message('head', id: 'head', group: 'g'),
        ...array_map(fn ($n) => new Message($n, 3600, id: 'last', debounce: 'page', group: 'g'), range(1, 20_000)),
        new Message('tail', group: 'g'),
    ]);
    same([true, 1], [$queue->remove('last'), $queue->getStats()->blocked]);
};

$fill();
$head = $queue->getTaskList(1);
redis()->call('CONFIG', 'RESETSTAT');
$head->confirmAll();
between(1, 2000, (int) redis()->info('total_commands_processed'), 'commands in one script:');
same([0, []], [count($queue), $queue->list(State::Ready)]);

$queue->addMessage(new Message('later', group: 'g'));
(new Worker(untilEmpty: true))->handle($queue, fn (Task $task) => note($task->getBody()))->run();
same([['tail', 'later'], []], [notes(), leftovers($url)]);

$fill();
$queue->remove('head');
same([1, []], [$queue->clear(), leftovers($url)]);
echo "ok\n";
?>
--EXPECT--
ok
