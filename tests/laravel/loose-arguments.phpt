--TEST--
Queues and locks take the numbers, numeric strings and long names that Laravel's own drivers take
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Step::dispatch('a')->onQueue(5);
Queue::bulk([new Step('b')], queue: 5);
same(2, Queue::size(5));
drain('--queue=5');
same(['a 1', 'b 1'], notes());

$lock = Cache::lock('report', '600', 7);
same([true, true, true], [$lock->block('1'), $lock->refresh('700'), $lock->isOwnedByCurrentProcess()]);
check(Cache::restoreLock('report', 7)->release());

$long = fn (string $end) => Cache::lock(str_repeat('x', 2000) . $end, 600)->get();
same([true, false, true], [$long('a'), $long('a'), $long('b')]);
echo "ok\n";
?>
--EXPECT--
ok
