--TEST--
A task that is no Laravel job is kept among the dead tasks, and the worker goes on
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Queue::getRqQueue()->addMessage(['uid' => 7]);
Queue::pushRaw('not JSON');
Step::dispatch('a');

same(null, Queue::creationTimeOfOldestPendingJob());
contains('not a Laravel job', worker('--max-jobs=1')->finish());
same(['a 1'], notes());
$dead = array_column(Queue::getRqQueue()->list(Rq\State::Dead), 'body');
same([2, true, true], [count($dead), in_array(['uid' => 7], $dead, true), in_array('not JSON', $dead, true)]);
echo "ok\n";
?>
--EXPECT--
ok
