--TEST--
No add is lost when a process forks with the file open, whichever of the two goes on
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$path = scratch('queue.db');

$forker = spawn(function () use ($path) {
    $queue = queue_in($path);
    $queue->addMessage('held');
    $held = $queue->getTask();
    // AddressSanitizer can hang a child that is forked while a thread starts.
    $asleep = fn ($stat) => str_contains(file_get_contents($stat), ') S ');
    wait_until(fn () => array_filter(glob('/proc/self/task/*/stat'), $asleep));
    $queue->addMessage('before');
    if (pcntl_fork() === 0) {
        $queue->addMessage('first child');
        exit;
    }
    pcntl_wait($status);
    $queue->addMessage('parent');
    $held->confirm();

    $parent = getmypid();
    if (pcntl_fork() !== 0) {
        exit;
    }
    wait_until(fn () => posix_getppid() !== $parent);
    $queue->addMessage('daemon');
    note('waiting');
    wait_until(fn () => in_array('visited', notes()));
    $queue->addMessage('daemon again');
    note('added');
    posix_kill(getmypid(), SIGKILL);
});
$forker->finish();
wait_until(fn () => notes() === ['waiting']);

// A visitor would remove the log as it leaves, if it took itself for the last.
spawn(function () use ($path) {
    queue_in($path)->addMessage('visitor');
})->finish();
note('visited');
wait_until(fn () => in_array('added', notes()));

same(['before', 'first child', 'parent', 'daemon', 'visitor', 'daemon again'], drain(queue_in($path)));
check_whole($path);
echo "ok\n";
?>
--EXPECT--
ok
