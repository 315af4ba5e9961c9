<?php

declare(strict_types=1);

namespace Rq\Toolkit\Symfony;

use Rq\Client;
use Rq\Lock;
use Rq\Toolkit\LockName;
use SensitiveParameter;
use SensitiveParameterValue;
use Symfony\Component\Lock\BlockingStoreInterface;
use Symfony\Component\Lock\Exception\LockConflictedException;
use Symfony\Component\Lock\Key;
use Symfony\Component\Lock\PersistingStoreInterface;
use Symfony\Component\Lock\Store\StoreFactory;

/** A Lock store whose waiters are woken in the order of their arrival. Its keys can be serialized and passed on. */
final class LockStore implements BlockingStoreInterface
{
    private readonly SensitiveParameterValue $store;

    /** @param float $initialTtl how long a lock lasts until Symfony gives it its own ttl, or if it has none */
    public function __construct(#[SensitiveParameter] Client|string $store, private readonly float $initialTtl = 300)
    {
        $this->store = new SensitiveParameterValue($store);
    }

    /** Symfony's StoreFactory, which also knows rq's DSNs. */
    public static function create(#[SensitiveParameter] object|string $connection): PersistingStoreInterface
    {
        return is_string($connection) && Dsn::isRq($connection)
            ? new self(Dsn::split($connection)[0])
            : StoreFactory::createStore($connection);
    }

    public function save(Key $key): void
    {
        $this->acquire($key, 0);
    }

    public function waitAndSave(Key $key): void
    {
        $this->acquire($key, INF);
    }

    public function putOffExpiration(Key $key, float $ttl): void
    {
        $key->reduceLifetime($ttl);
        // As in Symfony's Redis store, a lock that expired is taken again if nobody else has it.
        if (!$this->lock($key, $ttl)->extend($ttl) && !$this->lock($key, $ttl)->acquire()) {
            throw new LockConflictedException();
        }
    }

    public function delete(Key $key): void
    {
        $this->lock($key, $this->initialTtl)->release();
    }

    public function exists(Key $key): bool
    {
        return $this->lock($key, $this->initialTtl)->isHeld();
    }

    private function acquire(Key $key, float $wait): void
    {
        if (!$this->lock($key, $this->initialTtl)->acquire($wait)) {
            throw new LockConflictedException();
        }
        $key->reduceLifetime($this->initialTtl);
    }

    private function lock(Key $key, float $ttl): Lock
    {
        if (!$key->hasState(self::class)) {
            $key->setState(self::class, bin2hex(random_bytes(16)));
        }
        $owner = $key->getState(self::class);

        return new Lock($this->store->getValue(), LockName::of((string) $key), $ttl, renew: false, owner: $owner);
    }
}
