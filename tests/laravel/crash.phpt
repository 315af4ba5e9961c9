--TEST--
A job that kills its workers uses its tries, then reaches the failed jobs
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"lease": 0.5}']);
Step::dispatch('a', ['die'], tries: 4);

foreach (range(1, 4) as $try) {
    same(128 + SIGKILL, worker()->wait());
}
worker('--max-jobs=1')->finish();
same(['a 1', 'a 2', 'a 3', 'a 4', 'a failed'], notes());
same([['Illuminate\Queue\MaxAttemptsExceededException'], 0], [failed_jobs(), Queue::size()]);
echo "ok\n";
?>
--EXPECT--
ok
