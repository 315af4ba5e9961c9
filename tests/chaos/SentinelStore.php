<?php

declare(strict_types=1);

namespace Chaos;

/** A primary, two replicas and three sentinels. */
final class SentinelStore extends ReplicatedStore
{
    private \Sentinels $group;

    public function __construct()
    {
        $this->group = new \Sentinels(self::config());
    }

    protected function urlWith(string $query, string $login = ''): string
    {
        return $this->group->url($query, $login);
    }

    protected function servers(): array
    {
        return $this->group->servers;
    }

    protected function primary(): \RedisServer
    {
        return $this->group->primary();
    }

    protected function recover(\RedisServer $old): void
    {
        $new = $this->group->awaitSuccessor($old);
        if ($old->process->isRunning()) {
            $old->thaw(); // a second primary, until the sentinels tell it
        } else {
            $old->start(['replicaof' => "127.0.0.1 $new->port"]);
        }
        $this->group->awaitHealth();
    }
}
