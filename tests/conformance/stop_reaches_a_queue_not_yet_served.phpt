--TEST--
stopWorkers() reaches a Worker that has not yet turned to that queue, and not its next run
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$first = new Rq\Queue($url = store(), 'first');
$second = new Rq\Queue($url, 'second');
$first->addMessage(1);
$second->addMessages(range(1, 3));

$worker = (new Rq\Worker(untilEmpty: true))
    ->handle($first, function () use ($second) {
        usleep(500_000); // a task's length: the stop's time is known only to within a request's way to the store
        $second->stopWorkers();
    })
    ->handle($second, fn () => null);

$handled = $worker->run();
between(1, 2, $handled);
same(4 - $handled, $worker->run());
echo "ok\n";
?>
--EXPECT--
ok
