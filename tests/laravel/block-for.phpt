--TEST--
With block_for a waiting worker is woken by a push, and its other queues do not wait
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel(['RQ_TEST_QUEUE' => '{"block_for": 600}']);
$worker = artisan('queue:work', '--queue=high,default', '--sleep=600', '--max-jobs=1');
wait_until(fn () => redis()->info('blocked_clients') === '1');
Step::dispatch('a')->onQueue('high');
$worker->finish();
same(['a 1'], notes());

Queue::bulk([new Step('b'), new Step('c')]);
check(Queue::pop('default', 1) !== null);
same(null, Queue::pop('high', 0));
same(null, Queue::pop('empty', 1));
echo "ok\n";
?>
--EXPECT--
ok
