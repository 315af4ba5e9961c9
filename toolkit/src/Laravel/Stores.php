<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Contracts\Config\Repository;
use Illuminate\Support\ConfigurationUrlParser;
use InvalidArgumentException;

/** Finds rq's store in an application's Redis settings. */
final class Stores
{
    public function __construct(private readonly Repository $config)
    {
    }

    /** The URL of a connection in config/database.php. Its key prefix still keeps applications apart. */
    public function url(string $connection): string
    {
        $redis = $this->config->get('database.redis');
        $settings = $redis[$connection] ?? throw new InvalidArgumentException(
            "rq found no single Redis server named [$connection]: name another connection, or set RQ_STORE",
        );
        $settings = (new ConfigurationUrlParser())->parseConfiguration($settings);
        $server = new RedisServer($settings, $redis['options'] ?? []);

        return $server->url(['prefix' => $server->keyPrefix() . 'phprq:']);
    }
}
