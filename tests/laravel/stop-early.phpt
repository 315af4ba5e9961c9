--TEST--
A worker that stops early hands back what it prefetched, with no attempt used
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Queue::bulk(array_map(fn ($i) => new Step("job$i"), range(1, 300)));

worker('--once')->finish();
same([299, 0], [Queue::pendingSize(), Queue::reservedSize()]);
worker('--max-jobs=99')->finish();
same([200, 0], [Queue::pendingSize(), Queue::reservedSize()]);
drain();
same(array_map(fn ($i) => "job$i 1", range(1, 300)), notes());
echo "ok\n";
?>
--EXPECT--
ok
