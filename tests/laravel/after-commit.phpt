--TEST--
Jobs dispatched inside a transaction follow the after-commit setting
--FILE--
<?php

use App\Jobs\Step;
use App\Jobs\UniqueStep;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"after_commit": true}']);

DB::beginTransaction();
Step::dispatch('rolled back');
Queue::bulk([new Step('rolled back too')]);
UniqueStep::dispatch('unique');
DB::rollBack();
same(0, Queue::size());

DB::transaction(function () {
    Step::dispatch('pushed');
    Step::dispatch('later')->delay(3600);
    UniqueStep::dispatch('unique');
    Queue::bulk([new Step('bulk'), (new Step('at once'))->beforeCommit()]);
    same(1, Queue::size());
});
drain();
same(['at once 1', 'pushed 1', 'unique 1', 'bulk 1'], notes());
same(1, Queue::delayedSize());

config(['queue.connections.eager' => ['driver' => 'rq', 'queue' => 'eager']]);
DB::transaction(function () {
    Step::dispatch('a')->onConnection('eager');
    Step::dispatch('b')->onConnection('eager')->afterCommit();
    same(1, Queue::size('eager'));
});
same(2, Queue::size('eager'));
echo "ok\n";
?>
--EXPECT--
ok
