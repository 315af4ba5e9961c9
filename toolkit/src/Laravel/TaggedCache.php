<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Cache\RedisTaggedCache;

/** Tagged entries that can be flushed where phpredis is not installed. */
final class TaggedCache extends RedisTaggedCache
{
    /** Laravel's way for one server reads a constant of phpredis. Its way for a cluster suits any client. */
    public function flush(): bool
    {
        return $this->flushClusteredConnection();
    }
}
