--TEST--
A job that is neither deleted nor released, or calls exit(), uses up its tries
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"lease": 1}']);
Queue::push('App\Jobs\Forgetful');
worker('--tries=2', '--max-jobs=3')->finish();
same([['forgetful 1', 'forgetful 2'], 0], [notes(), Queue::size()]);

Step::dispatch('a', ['exit'], tries: 1);
same(1, worker()->wait());
worker('--max-jobs=1')->finish();
same([['a 1', 'a failed'], 0], [array_slice(notes(), 2), Queue::size()]);
same(array_fill(0, 2, 'Illuminate\Queue\MaxAttemptsExceededException'), failed_jobs());

// A child's copy of the job is not the child's to give back.
Step::dispatch('b');
$job = Queue::pop();
$child = fork();
if ($child === 0) {
    unset($job);
    posix_kill(getmypid(), SIGKILL);
}
pcntl_waitpid($child, $status);
same([true, 1], [$job->getTask()->isHeld(), Queue::reservedSize()]);
echo "ok\n";
?>
--EXPECT--
ok
