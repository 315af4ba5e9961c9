<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Illuminate\Queue\Connectors\ConnectorInterface;
use SensitiveParameter;

/** Reads a connection of config/queue.php. */
final class QueueConnector implements ConnectorInterface
{
    public function __construct(private readonly Stores $stores)
    {
    }

    /** @param array<string, mixed> $config */
    public function connect(#[SensitiveParameter] array $config): RqQueue
    {
        return new RqQueue(
            ($config['url'] ?? null) ?: $this->stores->url($config['connection'] ?? 'default'),
            $config['queue'] ?? 'default',
            (float) ($config['lease'] ?? 10),
            (float) ($config['block_for'] ?? 0),
            (bool) ($config['after_commit'] ?? false),
        );
    }
}
