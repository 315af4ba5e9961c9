--TEST--
A released job goes behind those that wait, as often as its tries allow
--FILE--
<?php

use App\Jobs\Step;

require __DIR__ . '/laravel.inc';

boot_laravel();
Step::dispatch('a', ['release'], tries: 30);
Step::dispatch('b');

drain();
same(['a 1', 'b 1', ...array_map(fn ($i) => "a $i", range(2, 30)), 'a failed'], notes());
same(0, Queue::getRqQueue()->getStats()->dead);
same(['Illuminate\Queue\MaxAttemptsExceededException'], failed_jobs());
echo "ok\n";
?>
--EXPECT--
ok
