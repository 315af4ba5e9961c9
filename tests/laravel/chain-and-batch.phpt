--TEST--
Chains keep their order and stop at a failure, and batches finish
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Bus;

require __DIR__ . '/laravel.inc';

boot_laravel();
Bus::chain([new Step('a'), new Step('b', ['throw']), new Step('never')])->dispatch();
drain();
same(['a 1', 'b 1', 'b failed'], notes());

$batch = Bus::batch([new Step('x'), [new Step('y'), new Step('z')]])->then(function () {
    note('then');
})->dispatch();
drain();
same(['x 1', 'y 1', 'z 1', 'then'], array_slice(notes(), 3));
check($batch->fresh()->finished());
echo "ok\n";
?>
--EXPECT--
ok
