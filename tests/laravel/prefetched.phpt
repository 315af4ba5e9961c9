--TEST--
A job with one try that a dead worker had prefetched still runs
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"lease": 1}']);
Queue::bulk(array_map(fn ($i) => new Step("job$i", tries: 1), range(1, 2000)));

// It dies at a moment when it holds jobs that it has not begun.
$doomed = spawn(function () {
    join_laravel();
    // Asking the connection that holds them would hand them back.
    config(['queue.connections.onlooker' => config('queue.connections.rq')]);
    while ($job = Queue::pop()) {
        $job->fire();
        Queue::connection('onlooker')->reservedSize() > 3 && posix_kill(getmypid(), SIGKILL);
    }
});
same(128 + SIGKILL, $doomed->wait());

worker();
wait_until(fn () => Queue::size() === 0);
same(array_map(fn ($i) => "job$i 1", range(1, 2000)), collect(notes())->sort(SORT_NATURAL)->values()->all());
same([], failed_jobs());
echo "ok\n";
?>
--EXPECT--
ok
