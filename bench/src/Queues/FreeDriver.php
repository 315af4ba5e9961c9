<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use Illuminate\Queue\Connectors\ConnectorInterface;
use Illuminate\Queue\Jobs\SyncJob;
use Illuminate\Queue\NullQueue;

/** A Laravel driver that keeps jobs in an array, so that all its time is the framework's own. */
final class FreeDriver extends NullQueue implements ConnectorInterface
{
    /** @var list<string> */
    private array $payloads = [];

    /** @param array<mixed> $config */
    public function connect(array $config): self
    {
        return $this;
    }

    public function size($queue = null): int
    {
        return count($this->payloads);
    }

    public function push($job, $data = '', $queue = null): mixed
    {
        $payload = $this->createPayload($job, 'default', $data);

        return $this->enqueueUsing($job, $payload, $queue, null, fn () => $this->payloads[] = $payload);
    }

    public function pop($queue = null): ?SyncJob
    {
        $payload = array_pop($this->payloads);

        return $payload === null ? null : new class ($this->container, $payload, 'free', 'default') extends SyncJob {
            private mixed $decoded = null;

            /** @return array<string, mixed> */
            public function payload(): mixed
            {
                return $this->decoded ??= parent::payload();
            }
        };
    }
}
