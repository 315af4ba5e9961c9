--TEST--
Jobs that wait in the old Redis queue are drained beside rq, and can be moved to it
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Queue::connection('redis')->bulk([new Step('old'), new Step('broken', ['throw'])]);
Step::dispatch('new');

drain('redis');
drain();
same(['old 1', 'broken 1', 'broken failed', 'new 1'], notes());

DB::table('failed_jobs')->where('connection', 'redis')->update(['connection' => 'rq']);
artisan('queue:retry', 'all')->finish();
same([0, 1], [Queue::connection('redis')->size(), Queue::size()]);
drain();
same('broken 1', notes()[4]);
echo "ok\n";
?>
--EXPECT--
ok
