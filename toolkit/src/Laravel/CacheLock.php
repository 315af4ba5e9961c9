<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Cache\Lock as BaseLock;
use Illuminate\Contracts\Cache\LockTimeoutException;
use Rq\Lock;
use Rq\Toolkit\LockName;
use SensitiveParameterValue;

/**
 * Cache::lock() on Rq\Lock.
 *
 * A lock with no expiry may be meant to outlive its process, as a unique job's is. Where it plainly is not, around a
 * callback or in WithoutOverlapping, it is renewed while its process lives and so cannot be left stuck by a crash.
 */
final class CacheLock extends BaseLock
{
    private const OVERLAP_PREFIX = 'laravel-queue-overlap:';
    private const FOREVER = 10 * 365 * 86_400;

    /** Shorter than a job's lease, so that a crashed job finds its own lock free when it comes back. */
    private const RENEWED_TTL = 5;

    private ?Lock $renewed = null;

    /** Whether this owner may already hold it. */
    private bool $isKnownOwner;

    public function __construct(
        private readonly SensitiveParameterValue $store,
        private readonly string $prefix,
        string $name,
        private readonly float $ttl,
        ?string $owner,
    ) {
        parent::__construct($name, (int) $ttl, $owner);
        $this->isKnownOwner = $owner !== null;
    }

    public function acquire(): bool
    {
        return $this->take(0, scoped: false);
    }

    public function get($callback = null): mixed
    {
        return $this->take(0, is_callable($callback)) ? $this->run($callback) : false;
    }

    /** Waiters are woken in the order of their arrival, and do not poll. */
    public function block($seconds, $callback = null): mixed
    {
        if (!$this->take(max(0, (float) $seconds), is_callable($callback))) {
            throw new LockTimeoutException();
        }

        return $this->run($callback);
    }

    public function release(): bool
    {
        return $this->lock()->release();
    }

    public function forceRelease(): void
    {
        $this->lock()->forceRelease();
    }

    /** @param int|null $seconds */
    public function refresh($seconds = null): bool
    {
        $ttl = (float) ($seconds ?? $this->ttl);

        return $this->renewed?->isHeld() ?? $this->lock()->extend($ttl > 0 ? $ttl : self::FOREVER);
    }

    protected function getCurrentOwner(): ?string
    {
        return $this->lock()->getHolders()[0] ?? null;
    }

    private function take(float $wait, bool $scoped): bool
    {
        // Rq\Lock says yes again to its holder, and Laravel's locks say no.
        if ($this->isKnownOwner && $this->lock()->isHeld()) {
            return false;
        }
        $this->isKnownOwner = true;
        $renew = $this->ttl <= 0 && ($scoped || str_starts_with($this->name, self::OVERLAP_PREFIX));
        $this->renewed = $renew ? $this->open(self::RENEWED_TTL, renew: true) : null;

        return $this->lock()->acquire($wait);
    }

    private function run(?callable $callback): mixed
    {
        if ($callback === null) {
            return true;
        }
        try {
            return $callback();
        } finally {
            $this->release();
        }
    }

    private function lock(): Lock
    {
        return $this->renewed ?? $this->open($this->ttl > 0 ? $this->ttl : self::FOREVER, renew: false);
    }

    private function open(float $ttl, bool $renew): Lock
    {
        $name = LockName::of($this->prefix . $this->name);

        return new Lock($this->store->getValue(), $name, $ttl, $renew, owner: $this->owner);
    }
}
