<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Cache\CacheManager;
use Illuminate\Contracts\Container\Container;
use Illuminate\Queue\QueueManager;
use Illuminate\Redis\RedisManager;
use Illuminate\Support\ServiceProvider;

/** Adds a queue connection, a cache store and a Redis client, each named "rq". */
final class RqServiceProvider extends ServiceProvider
{
    public function register(): void
    {
        $this->mergeConfigFrom(__DIR__ . '/config/queue.php', 'queue.connections.rq');
        $this->mergeConfigFrom(__DIR__ . '/config/cache.php', 'cache.stores.rq');

        $this->callAfterResolving('queue', function (QueueManager $queues, Container $app): void {
            $queues->extend('rq', fn (): QueueConnector => new QueueConnector($app->make(Stores::class)));
        });
        $this->callAfterResolving('cache', function (CacheManager $caches): void {
            $caches->extend('rq', fn (Container $app, array $config) => $caches->repository(
                new CacheStore($app, $config),
                $config,
            ));
        });
        $this->callAfterResolving('redis', function (RedisManager $redis): void {
            $redis->extend('rq', fn (): RedisConnector => new RedisConnector());
        });
    }
}
