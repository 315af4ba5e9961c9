<?php

declare(strict_types=1);

namespace Chaos;

/** Three primaries with a replica each. With every third cut-off, the main queue's slot moves. */
final class ClusterStore extends ReplicatedStore
{
    private \Cluster $cluster;
    private int $slot;
    private int $cutOffs = 0;

    public function __construct()
    {
        $this->cluster = new \Cluster(self::config());
        $this->slot = $this->cluster->slot('main');
    }

    public function __destruct()
    {
        printf("moves      %d of the queue's slot\n", intdiv($this->cutOffs, 3));
    }

    public function cutOff(int $slot): \Closure
    {
        if (++$this->cutOffs % 3 === 0) {
            $this->cluster->move($this->slot);
        }
        return parent::cutOff($slot);
    }

    protected function urlWith(string $query, string $login = ''): string
    {
        return $this->cluster->url($query, login: $login);
    }

    protected function servers(): array
    {
        return $this->cluster->nodes;
    }

    protected function primary(): \RedisServer
    {
        return $this->cluster->owner($this->slot);
    }

    protected function recover(\RedisServer $old): void
    {
        $this->cluster->awaitSuccessor($old, $this->slot);
        $old->process->isRunning() ? $old->thaw() : $old->start();
        $this->cluster->awaitHealth();
    }
}
