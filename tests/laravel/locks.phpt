--TEST--
Cache::lock keeps Laravel's meaning
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Contracts\Cache\LockTimeoutException;
use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
$lock = Cache::lock('report', 600);
same([true, false, false], [$lock->get(), $lock->get(), Cache::lock('report', 600)->get()]);
same([true, false], [$lock->isOwnedByCurrentProcess(), Cache::lock('report')->isOwnedByCurrentProcess()]);
same([true, false], [$lock->refresh(), Cache::lock('report', 600)->refresh()]);
same(false, Cache::lock('report')->release());
throws(LockTimeoutException::class, '', fn () => Cache::lock('report')->block(0.05));
check(Cache::lock('report')->isOwnedBy($owner = $lock->owner()));

$waiter = spawn(function () {
    join_laravel();
    echo Cache::lock('report', 600)->block(PATIENCE, fn () => 'had it');
});
wait_until(fn () => redis()->info('blocked_clients') === '1', 'the waiter to block');
check(Cache::restoreLock('report', $owner)->release());
same('had it', $waiter->finish());

throws(LogicException::class, '', fn () => Cache::lock('report')->get(fn () => throw new LogicException()));
same(7, Cache::lock('report')->get(fn () => Cache::lock('report')->get() ? 0 : 7));

check(Cache::lock('report')->get());
same(false, Cache::lock('report')->get());
Cache::lock('report')->forceRelease();

$expiring = Cache::lock('report', 1);
check($expiring->get());
check(Cache::lock('report')->block(PATIENCE));
same(false, $expiring->release());

Step::dispatch('a');
throws(RuntimeException::class, 'cannot flush', fn () => Cache::getStore()->flushLocks());
artisan('cache:clear')->finish();
same(1, Queue::size());
echo "ok\n";
?>
--EXPECT--
ok
