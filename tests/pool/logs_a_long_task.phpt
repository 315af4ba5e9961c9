--TEST--
A task with no timeout is logged once when it passes ten minutes, and goes on
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$queue = new Rq\Queue($url = store(), 'jobs');
$queue->addMessage(new Rq\Message('long', id: 'marathon'));

$worker = spawn(function () use ($url) {
    (new Rq\Worker(maxTasks: 1))->handle(new Rq\Queue($url, 'jobs', lease: 86400), function () {
        touch(getenv('RQ_TEST_LATER'));
        fgets(STDIN);
        same(true, time_nanosleep(1, 200_000_000), 'a sleep across the next look');
    })->run();
}, env: ['LD_PRELOAD' => preloading(__DIR__ . '/later.c'), 'RQ_TEST_LATER' => scratch('later')]);

$worker->waitFor('ten minutes')->send();
same("rq: task marathon of queue jobs has run for ten minutes, and has no timeout\n", $worker->finish());
same(1, $queue->getStats()->confirmed);
echo "ok\n";
?>
--EXPECT--
ok
