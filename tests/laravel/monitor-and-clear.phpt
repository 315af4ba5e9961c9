--TEST--
queue:monitor counts each state, and queue:clear spares the job that is running
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
$start = time();
Step::dispatch('running', ['hold']);
$worker = worker('--once');
wait_for_note('running 1');
Queue::bulk([new Step('a'), new Step('b'), (new Step('c'))->delay(3600)]);

$report = json_decode(artisan('queue:monitor', 'default', '--max=4', '--json')->finish(), true)[0];
same([4, 2, 1, 1], [$report['size'], $report['pending'], $report['delayed'], $report['reserved']]);
same('ALERT', $report['status']);
between($start, time(), $report['oldest_pending']);

Step::dispatch('d')->onQueue('other');
same([5, 3], [Queue::totalSize(), Queue::totalPendingSize()]);
same([1, 1], [Queue::totalDelayedSize(), Queue::totalReservedSize()]);
if (app()->version() >= '13') {
    same(['default', 'default', 'other'], Queue::allPendingJobs()->pluck('queue')->sort()->values()->all());
    same([Step::class], Queue::allDelayedJobs()->pluck('name')->all());
    same(1, Queue::allReservedJobs()->count());
}

contains('Cleared 3 jobs', artisan('queue:clear')->finish());
note('now', 'go');
lacks('Exception', $worker->finish());
same([0, 1], [Queue::size(), Queue::size('other')]);
echo "ok\n";
?>
--EXPECT--
ok
