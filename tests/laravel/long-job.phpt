--TEST--
A job that outlasts its lease runs once
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"lease": 1}']);
Step::dispatch('a', ['hold'], tries: 5);
$workers = [worker(), worker()];

wait_for_note('a 1');
sleep(3);
note('now', 'go');
wait_until(fn () => Queue::size() === 0);
same(['a 1'], notes());
foreach ($workers as $worker) {
    $worker->signal(SIGTERM);
    lacks('Exception', $worker->finish());
}
echo "ok\n";
?>
--EXPECT--
ok
