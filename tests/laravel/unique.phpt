--TEST--
A unique job is queued once until it has run, though its dispatcher has gone
--FILE--
<?php

use App\Jobs\UniqueStep;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
spawn(function () {
    join_laravel();
    UniqueStep::dispatch('a');
})->finish();
UniqueStep::dispatch('a');
UniqueStep::dispatch('b');
same(2, Queue::size());

drain();
UniqueStep::dispatch('a');
drain();
same(['a 1', 'b 1', 'a 1'], notes());
echo "ok\n";
?>
--EXPECT--
ok
