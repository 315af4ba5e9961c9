--TEST--
A task that is no Laravel job is kept among the dead tasks, and the worker goes on
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Queue::getRqQueue()->addMessage(['uid' => 7]);
Step::dispatch('a');

contains('not a Laravel job', worker('--max-jobs=1')->finish());
same(['a 1'], notes());
same(['uid' => 7], Queue::getRqQueue()->list(Rq\State::Dead)[0]->body);
echo "ok\n";
?>
--EXPECT--
ok
