--TEST--
A queue whose tasks turn slow does not keep the long turn that it had while they were fast
--FILE--
<?php

use Rq\{Queue, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';

$url = store();
[$busy, $other] = [new Queue($url, 'busy'), new Queue($url, 'other')];
$busy->addMessages([...array_fill(0, 5000, 'fast'), ...array_fill(0, 1000, 'slow')]);

$slow = 0;
$worker = new Worker();
$worker->handle($busy, function (Task $task) use ($other, $worker, &$slow) {
    if ($task->getBody() === 'slow') {
        ++$slow === 1 && $other->addMessage('waiting');
        $slow === 20 && $worker->stop();
        usleep(60_000);
    }
})->handle($other, fn () => $worker->stop())->run();

// It may take a lease or two to see that the tasks are slow.
between(1, 10, $slow, 'slow tasks before the other queue had its turn:');
echo "ok\n";
?>
--EXPECT--
ok
