--TEST--
A job past its timeout ends its worker, uses a try, and fails after the last
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"lease": 1}']);
Cache::lock('busy')->get();
Step::dispatch('a', ['hold', 'wait for a lock'], tries: 2, timeout: 1);

same(128 + SIGKILL, worker()->wait());
same([['a 1'], []], [notes(), failed_jobs()]);
same(128 + SIGKILL, worker()->wait());
same(['a 1', 'a 2', 'a failed'], notes());
same([['Illuminate\Queue\TimeoutExceededException'], 0], [failed_jobs(), Queue::size()]);
echo "ok\n";
?>
--EXPECT--
ok
