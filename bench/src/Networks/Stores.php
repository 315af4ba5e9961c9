<?php

declare(strict_types=1);

namespace Rq\Bench\Networks;

use Authority;
use Closure;
use Cluster;
use RedisServer;
use Rq\Bench\Cores;
use Sentinels;

/** The URLs of servers that are started on first need, and then serve every trial of the run. */
final class Stores
{
    public static function tls(): string
    {
        return self::once('tls', function (): array {
            $authority = new Authority();
            [$server, $port] = $authority->serve();
            self::pin([$server]);

            return ["rediss://localhost:$port?cafile=$authority->cafile"];
        })[0];
    }

    /** @return list<string> through the sentinels, and straight to their primary */
    public static function sentinel(): array
    {
        return self::once('sentinel', function (): array {
            $group = new Sentinels(downAfterMs: 30_000);
            self::pin($group->servers);

            return [$group->url(), $group->primary()->url()];
        });
    }

    public static function cluster(): string
    {
        return self::once('cluster', function (): array {
            $cluster = new Cluster(replicated: false, timeoutMs: 30_000);
            self::pin($cluster->nodes);

            return [$cluster->url()];
        })[0];
    }

    /** @param array<RedisServer> $servers */
    private static function pin(array $servers): void
    {
        foreach ($servers as $server) {
            Cores::pinServer($server->process->pid);
        }
    }

    /**
     * Each trial is a process of its own, so the answer is kept in a file.
     *
     * @param Closure(): list<string> $start
     * @return list<string>
     */
    private static function once(string $name, Closure $start): array
    {
        if (notes("store-$name") === []) {
            note(implode("\n", $start()), "store-$name");
        }

        return notes("store-$name");
    }
}
