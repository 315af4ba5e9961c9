--TEST--
A task with no timeout is logged once when it passes ten minutes, and goes on
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$queue = new Rq\Queue($url = store(), 'jobs');
$queue->addMessage(new Rq\Message('long', id: 'marathon'));

// PHP binds an extension straight to libc, which would hide the fast clock from it.
$source = __DIR__ . '/../../tools/support/shallow_dlopen.c';
(new Process(['cc', '-shared', '-fPIC', '-o', $shim = scratch('shim.so'), $source], ['LD_PRELOAD' => '']))->finish();

$worker = spawn(function () use ($url) {
    $queue = new Rq\Queue("$url?timeout=86400", 'jobs', lease: 86400);
    (new Rq\Worker(maxTasks: 1))->handle($queue, function () {
        $start = hrtime(true);
        for ($end = $start + 1500e9; hrtime(true) < $end;) {
            usleep(10_000_000);
        }
    })->run();
}, env: ['LD_PRELOAD' => getenv('LD_PRELOAD') ?: $shim], wrapper: ['faketime', '-m', '-f', '+0 x1000']);

same(1, preg_match_all('/marathon.* has run for ten minutes/', $worker->finish()), $worker->output());
same(1, $queue->getStats()->confirmed);
echo "ok\n";
?>
--EXPECT--
ok
