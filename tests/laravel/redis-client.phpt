--TEST--
What Laravel builds on Redis works on Rq\Client: commands, the cache, limiters and its own queue
--FILE--
<?php

use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Facades\RateLimiter;
use Illuminate\Support\Facades\Redis;

require __DIR__ . '/laravel.inc';

boot_laravel();
same([true, false], [Redis::set('a', 'x', 'EX', 60, 'NX'), Redis::set('a', 'y', 'EX', 60, 'NX')]);
same([['x', null], null], [Redis::mget(['a', 'missing']), Redis::get('missing')]);
same(2, Redis::zadd('z', ['one' => 1, 'two' => 2]));
same(['two'], Redis::zrangebyscore('z', 0, 9, ['limit' => ['offset' => 1, 'count' => 1]]));
same(2, Redis::zunionstore('both', ['z', 'missing']));
same([1, 2], Redis::pipeline(fn ($pipe) => $pipe->incr('n')->incr('n')));
same([3, '3'], Redis::transaction(fn ($multi) => $multi->incr('n')->get('n')));
same('3', Redis::eval('return redis.call("GET", KEYS[1])', 1, 'n'));
same('3', Redis::executeRaw(['GET', 'laravel-database-n']));
same(null, Redis::blpop(['missing'], 0.05));

foreach (['rq', 'redis'] as $name) {
    $cache = Cache::store($name);
    same([true, false], [$cache->add('k', ['v'], 60), $cache->add('k', 'other', 60)]);
    check($cache->putMany(['p' => 1, 'q' => 'two'], 60));
    same([2, ['k' => ['v'], 'q' => 'two', 'none' => null]], [$cache->increment('p'), $cache->many(['k', 'q', 'none'])]);
    $lock = $cache->lock('l', 60);
    same([true, false, true], [$lock->get(), $cache->lock('l', 60)->get(), $lock->release()]);
    check($cache->flush());
    same(null, $cache->get('k'));
}
Cache::tags('people')->put('ann', 1, 60);
Cache::tags('places')->put('rome', 2, 60);
Cache::tags('people')->flush();
artisan('cache:prune-stale-tags')->finish();
same([null, '2'], [Cache::tags('people')->get('ann'), Cache::tags('places')->get('rome')]);

$attempt = fn () => RateLimiter::attempt('login', 1, fn () => 'in');
same(['in', false], [$attempt(), $attempt()]);
$throttled = fn () => Redis::throttle('api')->allow(1)->every(600)->block(0)->then(fn () => 'in', fn () => 'out');
same(['in', 'out'], [$throttled(), $throttled()]);
same('in', Redis::funnel('import')->limit(1)->then(fn () => 'in'));

$listener = spawn(function () {
    join_laravel();
    Redis::subscribe(['news'], fn ($message) => exit($message));
});
wait_until(fn () => Redis::publish('news', 'hello') === 1);
same('hello', $listener->finish());
echo "ok\n";
?>
--EXPECT--
ok
