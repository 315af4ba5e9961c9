--TEST--
A writer killed before any one of its changes to the disk leaves a store that works
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../file-store/file.inc';

foreach (['pwrite64', 'fdatasync', 'unlink', 'link', 'ftruncate', 'fallocate', 'flock'] as $call) {
    for ($step = 1;; $step++) {
        $path = scratch("$call-$step.db");
        $writer = spawn(function () use ($path) {
            foreach (['a', 'b'] as $body) {
                queue_in($path)->addMessage($body);
                echo $body;
            }
        }, wrapper: ['strace', '-o', '/dev/null', '-e', "inject=/^$call(at)?$:signal=KILL:when=$step"]);
        $status = $writer->wait();

        $stored = spawn(function () use ($path) {
            queue_in($path)->addMessage('z');
            echo implode(drain(queue_in($path)));
        })->finish();
        $allowed = ['' => ['z', 'az'], 'a' => ['az', 'abz'], 'ab' => ['abz']][$writer->output()];
        check(in_array($stored, $allowed, true), "that $stored is right after a kill at $call $step");
        check_whole($path);
        if ($status === 0) {
            break;
        }
        same(128 + SIGKILL, $status);
    }
    check($step > 1, "that $call was reached");
}
echo "ok\n";
?>
--EXPECT--
ok
