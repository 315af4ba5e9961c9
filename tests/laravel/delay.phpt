--TEST--
A delayed job waits, however its delay was given
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
$start = microtime(true);
Step::dispatch('soon')->delay(1);
Step::dispatch('past')->delay(now()->subHour());
Step::dispatch('date')->delay(now()->addHour());
Step::dispatch('interval')->delay(new DateInterval('PT1H'));
Queue::bulk([(new Step('bulk'))->delay(3600)]);

worker('--max-jobs=2')->finish();
same(['past 1', 'soon 1'], collect(notes())->sort()->values()->all());
check(notes('soon.times')[0] >= $start + 0.999, 'a wait of one second');
same([0, 3], [Queue::pendingSize(), Queue::delayedSize()]);
echo "ok\n";
?>
--EXPECT--
ok
