--TEST--
A timeout that falls as its task ends reaches neither the next task nor the caller
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$queue = new Rq\Queue(store(), 'jobs', maxAttempts: 1);
mt_srand(6);
for ($i = 0; $i < 150; $i++) {
    $queue->addMessages([new Rq\Message(mt_rand(1000, 8000), timeout: 0.002), 0]);
}

$untimed = 0;
(new Rq\Worker(untilEmpty: true, onError: function (Throwable $error, Rq\Task $task) {
    check($error instanceof Rq\TimeoutException && $task->getBody() > 0, $error->getMessage());
    same(true, time_nanosleep(0, 200_000));
}))->handle($queue, function (Rq\Task $task) use (&$untimed) {
    if ($task->getBody() === 0) {
        $untimed += time_nanosleep(0, 1_000_000) === true;
    }
    for ($end = hrtime(true) + $task->getBody() * 1000; hrtime(true) < $end;) {
    }
})->run();

same(150, $untimed);
same(300, $queue->getStats()->confirmed + $queue->getStats()->dead);
echo "ok\n";
?>
--EXPECT--
ok
