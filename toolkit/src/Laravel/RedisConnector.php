<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Contracts\Redis\Connector;
use InvalidArgumentException;
use Rq\Client;
use SensitiveParameter;

/** Runs Redis::connection() on Rq\Client. */
final class RedisConnector implements Connector
{
    /**
     * @param array<string, mixed> $config
     * @param array<string, mixed> $options
     */
    public function connect(#[SensitiveParameter] array $config, #[SensitiveParameter] array $options): RedisConnection
    {
        $server = new RedisServer($config, $options);
        foreach (['serializer', 'compression'] as $mode) {
            if (!empty($server->settings[$mode])) {
                throw new InvalidArgumentException("The rq client has no $mode: remove that setting, or keep phpredis");
            }
        }

        $client = new Client($server->url());
        $client->setOption(Client::OPT_PREFIX, $server->keyPrefix());
        if (!empty($server->settings['read_timeout'])) {
            $client->setOption(Client::OPT_READ_TIMEOUT, (float) $server->settings['read_timeout']);
        }
        if (!empty($server->settings['name'])) {
            $client->rawCommand('CLIENT', 'SETNAME', $server->settings['name']);
        }

        return new RedisConnection($client); // @phpstan-ignore argument.type (it has the methods of phpredis' class)
    }

    /**
     * @param array<mixed> $config
     * @param array<string, mixed> $clusterOptions
     * @param array<string, mixed> $options
     */
    public function connectToCluster(
        #[SensitiveParameter] array $config,
        #[SensitiveParameter] array $clusterOptions,
        #[SensitiveParameter] array $options,
    ): never {
        throw new InvalidArgumentException(
            'The rq client talks to one server: for a cluster keep phpredis, and set RQ_STORE for queues and locks',
        );
    }
}
