<?php

declare(strict_types=1);

namespace Chaos;

require_once __DIR__ . '/../networks/servers.inc';

/**
 * Servers that keep nothing on disk, so that only a promoted replica can have a task. Each worker logs in as a user of
 * its own, by which its connections are found and cut.
 */
abstract class ReplicatedStore implements Store
{
    private const USERS = 64;

    private int $outages = 0;

    abstract protected function urlWith(string $query, string $login = ''): string;

    /** @return array<\RedisServer> */
    abstract protected function servers(): array;

    abstract protected function primary(): \RedisServer;

    /** Waits for the failover, brings the old primary back as a replica, and waits until all is well. */
    abstract protected function recover(\RedisServer $old): void;

    public function url(): string
    {
        return $this->urlWith('?replicas=1&timeout=' . PATIENCE);
    }

    public function workerUrl(int $slot): string
    {
        return $this->urlWith('?replicas=1&timeout=2', $this->canCutOff($slot) ? "worker-$slot:@" : '');
    }

    public function canCutOff(int $slot): bool
    {
        return $slot < self::USERS && $slot % 2 === 1;
    }

    public function cutOff(int $slot): \Closure
    {
        foreach ($this->servers() as $server) {
            $server->call('CLIENT', 'KILL', 'USER', "worker-$slot");
        }
        return fn () => null;
    }

    /** By turns it kills the primary, and freezes it, which stalls every connection, until it has been replaced. */
    public function breakDown(): \Closure
    {
        $old = $this->primary();
        $kills = $this->outages++ % 2 === 0;
        $kills ? $old->kill() : $old->freeze();
        return function () use ($old, $kills) {
            $this->recover($old);
            printf("failover   the primary was %s, and a replica took over\n", $kills ? 'killed' : 'frozen');
        };
    }

    protected static function config(): array
    {
        return ['user' => array_map(fn ($slot) => "worker-$slot on nopass ~* +@all", range(0, self::USERS - 1))];
    }
}
