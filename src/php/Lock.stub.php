<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A lock, or a semaphore, shared by every process that reaches the store.
 *
 * @strict-properties
 * @not-serializable
 */
final class Lock
{
    /**
     * @param float $ttl seconds that it lasts without a renewal
     * @param bool $renew whether to hold it until it is released, this object goes or the process dies
     * @param int $permits how many owners may hold it together
     * @param string|null $owner another Lock's getOwner(), to extend or release in its place
     */
    public function __construct(
        #[\SensitiveParameter] Client|string $store,
        string $name,
        float $ttl = 10,
        bool $renew = true,
        int $permits = 1,
        ?string $owner = null,
    ) {
    }

    /**
     * Waiters get it in the order in which they came. True again for its holder.
     *
     * @param float $wait seconds; INF waits for ever
     * @phpstan-impure
     */
    public function acquire(float $wait = 0): bool
    {
    }

    /**
     * @return bool false if this owner no longer held it
     * @phpstan-impure
     */
    public function release(): bool
    {
    }

    /**
     * Holds the lock while the callback runs.
     *
     * @template R
     * @phpstan-param callable(): R $callback
     * @phpstan-return R
     * @throws LockException if the lock was not had within $wait seconds, or was lost meanwhile
     */
    public function run(callable $callback, float $wait): mixed
    {
    }

    /**
     * Makes it last $ttl seconds from now. A renewed lock is never shortened.
     *
     * @return bool false if this owner no longer holds it
     * @phpstan-impure
     */
    public function extend(float $ttl): bool
    {
    }

    /** Frees it, whoever holds it. */
    public function forceRelease(): void
    {
    }

    /**
     * Whether this owner holds it, as the store says now.
     *
     * @phpstan-impure
     */
    public function isHeld(): bool
    {
    }

    /**
     * @phpstan-return list<string> the owners that hold it now, in no order
     * @phpstan-impure
     */
    public function getHolders(): array
    {
    }

    public function getOwner(): string
    {
    }

    /** The fencing number of this owner's grant, which is greater than that of any earlier grant of the name. */
    public function getToken(): ?int
    {
    }
}
