--TEST--
With RQ_STORE the queue needs no Redis, also from a cached configuration
--FILE--
<?php

use App\Jobs\Step;

require __DIR__ . '/laravel.inc';

boot_laravel([
    'RQ_STORE' => 'sqlite://' . scratch('queue.db'),
    'REDIS_PORT' => free_port(),
    'CACHE_STORE' => 'array',
    'APP_CONFIG_CACHE' => scratch('config.php'),
]);
Step::dispatch('a', ['throw', 'return'], tries: 2);

artisan('config:cache')->finish();
putenv('RQ_STORE');
drain();
same(['a 1', 'a 2'], notes());
echo "ok\n";
?>
--EXPECT--
ok
