--TEST--
Well-formed replies that make no sense never crash the process
--FILE--
<?php

require __DIR__ . '/mock.inc';

function random_reply(int $depth = 0): string
{
    $count = mt_rand(0, 12);
    return match ($depth === 0 && mt_rand(0, 4) ? 5 : mt_rand(0, $depth < 3 ? 5 : 4)) {
        0 => ':' . [0, 1, -1, 2, PHP_INT_MAX, PHP_INT_MIN + 1, 1 << 31, mt_rand(0, 300)][mt_rand(0, 7)] . "\r\n",
        1 => ':' . mt_rand(0, 3) . "\r\n",
        2 => "\$-1\r\n",
        3 => bulk((string) mt_rand(-5, 5000)),
        4 => bulk(implode('', array_map(fn () => chr(mt_rand(0, 3) ? mt_rand(0, 255) : 1), range(0, $count * 8)))),
        5 => "*$count\r\n" . implode('', array_map(fn () => random_reply($depth + 1), array_fill(0, $count, 0))),
    };
}

mt_srand(7);
$answers = ['INFO' => bulk('')];
for ($i = 0; $i < 150; $i++) {
    $answers["name-$i-"] = random_reply();
}
$url = 'redis://127.0.0.1:' . mock_server($answers + ['' => ":1\r\n"]);

$outcomes = ['returned' => 0, 'threw' => 0];
foreach (array_slice(array_keys($answers), 1) as $name) {
    [$queue, $deque] = [new Rq\Queue($url, $name), new Rq\SharedDeque($url, $name)];
    $calls = [
        fn () => $queue->addMessage(1),
        fn () => array_map(fn (Rq\Task $task) => $task->getBody(), iterator_to_array($queue->getTaskList(10))),
        fn () => $queue->getTaskList(10)->confirmAll(),
        fn () => json_encode($queue->getStats()),
        fn () => $queue->find('id'),
        fn () => $queue->getSchedules(),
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
