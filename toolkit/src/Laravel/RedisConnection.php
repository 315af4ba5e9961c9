<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Redis\Connections\PhpRedisConnection;

/** Rq\Client answers as phpredis does, so Laravel's adapter for that serves it. */
final class RedisConnection extends PhpRedisConnection
{
    /**
     * A missing field is null, as from get() and mget(). Laravel passes on phpredis' false here alone.
     *
     * @param string $key
     * @return array<string|null>
     */
    public function hmget($key, mixed ...$dictionary): array
    {
        return array_map(fn (mixed $value) => $value === false ? null : $value, parent::hmget($key, ...$dictionary));
    }

    public function serialized(): bool
    {
        return false;
    }

    public function compressed(): bool
    {
        return false;
    }

    /**
     * @param array<int|string, string> $values
     * @return array<int|string, string>
     */
    public function pack(array $values): array
    {
        return $values;
    }
}
