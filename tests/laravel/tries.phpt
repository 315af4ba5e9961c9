--TEST--
A job with three tries that always throws runs three times, reaches the failed jobs and can be retried
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Step::dispatch('a', ['throw'], tries: 3);

drain();
same(['a 1', 'a 2', 'a 3', 'a failed'], notes());
same(['RuntimeException'], failed_jobs());
same([0, 0], [Queue::size(), Queue::getRqQueue()->getStats()->dead]);

artisan('queue:retry', 'all')->finish();
same([], failed_jobs());
worker('--once')->finish();
same('a 1', notes()[4]);
echo "ok\n";
?>
--EXPECT--
ok
