--TEST--
A task past its timeout gets a TimeoutException, wherever PHP is
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$queue = new Rq\Queue(store(), 'jobs', maxAttempts: 1);
$idle = new Rq\Queue(store(), 'idle');
$handlers = [
    'loop' => function () {
        while (true) {
        }
    },
    'sleep' => fn () => sleep(60),
    'wait' => fn () => $idle->getTask(60),
    'caught' => function () {
        try {
            sleep(60);
        } catch (Rq\TimeoutException) {
            return 'cleaned up';
        }
    },
    'quick' => fn () => 'quick',
];
foreach (array_keys($handlers) as $name) {
    $timeout = ['caught' => 1, 'quick' => 60][$name] ?? null;
    $queue->addMessage(new Rq\Message($name, id: $name, keep: 60, timeout: $timeout));
}
$queue->addMessage(new Rq\Message('longer', id: 'longer', keep: 60, timeout: 60));
$handlers['longer'] = fn () => time_nanosleep(0, 300_000_000);

$errors = [];
(new Rq\Worker(untilEmpty: true, timeout: 0.1, onError: function (Throwable $error) use (&$errors) {
    $errors[] = $error::class;
}))->handle($queue, fn (Rq\Task $task) => $handlers[$task->getBody()]())->run();

same(array_fill(0, 3, Rq\TimeoutException::class), $errors);
foreach (['loop', 'sleep', 'wait'] as $name) {
    contains('timeout of 0.1 s', $queue->find($name)->error);
}
same(['cleaned up', 'quick', true], array_map(fn ($id) => $queue->find($id)->result, ['caught', 'quick', 'longer']));

// A message's own timeout needs none on the Worker, and a batch has one as a whole.
$queue->addMessage(new Rq\Message('own', id: 'own', timeout: 0.05));
(new Rq\Worker(untilEmpty: true, onError: fn () => null))->handle($queue, fn () => sleep(60))->run();
contains('timeout of 0.05 s', $queue->find('own')->error);

$queue->addMessages([new Rq\Message('slow', id: 'slow'), new Rq\Message('fine', id: 'fine', keep: 60, timeout: 60)]);
(new Rq\Worker(untilEmpty: true, timeout: 0.05, onError: fn () => null))
    ->handle($queue, fn (Rq\TaskList $list) => $list->getTask()->getBody() === 'slow' && count($list) === 1
        ? sleep(60)
        : count($list) === 1 || throw new RuntimeException('Split the batch'), batch: 2)->run();
same([Rq\State::Dead, Rq\State::Done], [$queue->find('slow')->state, $queue->find('fine')->state]);
echo "ok\n";
?>
--EXPECT--
ok
