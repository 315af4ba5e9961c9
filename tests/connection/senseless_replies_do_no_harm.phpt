--TEST--
Well-formed replies that make no sense never crash the process
--FILE--
<?php

require __DIR__ . '/mock.inc';

ini_set('error_log', scratch('log'));
$port = free_port();
spawn(function () use ($port) {
    mt_srand(7);
    serve_mock($port, ['INFO' => bulk(''), '' => random_reply(...)]);
})->waitFor('listening');
$url = "redis://127.0.0.1:$port";

$outcomes = ['returned' => 0, 'threw' => 0];
for ($i = 0; $i < 150; $i++) {
    [$queue, $deque] = [new Rq\Queue($url, 'mail'), new Rq\SharedDeque($url, 'mail')];
    $calls = [
        fn () => $queue->addMessage(1),
        fn () => array_map(fn (Rq\Task $task) => $task->getBody(), iterator_to_array($queue->getTaskList(10))),
        fn () => $queue->getTaskList(10)->confirmAll(),
        fn () => json_encode($queue->getStats()),
        fn () => $queue->find('id'),
        fn () => $queue->getSchedules(),
        fn () => $queue->list(Rq\State::Dead),
        fn () => $queue->getWorkers(),
        fn () => Rq\Queue::names($url),
        fn () => (new Rq\Lock($url, 'mail'))->getHolders(),
        fn () => $deque->takeFirst(3),
        fn () => $deque->getLast(),
    ];
    foreach ($calls as $call) {
        try {
            $call();
            $outcomes['returned']++;
        } catch (Rq\Exception) {
            $outcomes['threw']++;
        }
    }
}
same(150 * count($calls), array_sum($outcomes));
check(min($outcomes) > 0, 'both outcomes');
echo "ok\n";
?>
--EXPECT--
ok
