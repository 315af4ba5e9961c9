<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Cache\RedisStore;
use Illuminate\Cache\RedisTagSet;
use Illuminate\Contracts\Container\Container;
use Illuminate\Contracts\Redis\Factory;
use RuntimeException;
use SensitiveParameter;
use SensitiveParameterValue;

/** Laravel's Redis cache, with its locks on Rq\Lock. */
final class CacheStore extends RedisStore
{
    private readonly SensitiveParameterValue $lockStore;

    /** @param array<string, mixed> $config a store of config/cache.php */
    public function __construct(Container $app, #[SensitiveParameter] array $config)
    {
        $cache = $app->make('config')->get('cache');
        $connection = $config['connection'] ?? 'default';
        $prefix = $config['prefix'] ?? $cache['prefix'] ?? '';
        parent::__construct($app->make(Factory::class), $prefix, $connection, $cache['serializable_classes'] ?? null);

        $this->lockStore = new SensitiveParameterValue(
            ($config['lock_url'] ?? null) ?: $app->make(Stores::class)->url($config['lock_connection'] ?? $connection),
        );
    }

    public function lock($name, $seconds = 0, $owner = null): CacheLock
    {
        $owner = $owner === null ? null : (string) $owner;

        return new CacheLock($this->lockStore, $this->prefix, (string) $name, (float) $seconds, $owner);
    }

    /** @param mixed $names */
    public function tags($names): TaggedCache
    {
        return new TaggedCache($this, new RedisTagSet($this, is_array($names) ? $names : func_get_args()));
    }

    /** Laravel would empty the whole database, and the queues in it. */
    public function flushLocks(): never
    {
        throw new RuntimeException('rq cannot flush all locks: call forceRelease() on the one that is stuck');
    }
}
