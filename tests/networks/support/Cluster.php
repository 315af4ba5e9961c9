<?php

declare(strict_types=1);

/** A Redis Cluster of three primaries, each with a replica unless it is made without. */
final class Cluster
{
    /** @var array<int, RedisServer> by the port that the others know it by */
    public array $nodes = [];

    /** @param array $config for each node, as RedisServer takes it; with TLS files, the nodes speak TLS */
    public function __construct(private array $config = [], bool $replicated = true, private int $timeoutMs = 2000)
    {
        $primaries = array_map(fn () => $this->startNode(), range(0, 2));
        $replicas = $replicated ? array_map(fn () => $this->startNode(), $primaries) : [];
        foreach ($primaries as $i => $primary) {
            $primary->call('CLUSTER', 'SET-CONFIG-EPOCH', $i + 1);
            $primary->call('CLUSTER', 'ADDSLOTS', ...range(intdiv(16384 * $i, 3), intdiv(16384 * ($i + 1), 3) - 1));
        }
        $this->meet();
        foreach ($replicas as $i => $replica) {
            $replica->call('CLUSTER', 'REPLICATE', self::id($primaries[$i]));
        }
        $this->awaitHealth();
    }

    /** A URL that names only the first $seeds nodes. */
    public function url(string $suffix = '', int $seeds = 3, string $login = '', string $host = '127.0.0.1'): string
    {
        $hosts = array_map(fn ($port) => "$host:$port", array_slice(array_keys($this->nodes), 0, $seeds));
        return ($this->hasTls() ? 'rediss' : 'redis') . "+cluster://$login" . implode(',', $hosts) . $suffix;
    }

    /** The slot of a queue, lock or deque whose name needs no escaping. */
    public function slot(string $name): int
    {
        return $this->running()[0]->call('CLUSTER', 'KEYSLOT', $name);
    }

    public function owner(int $slot, ?RedisServer $asked = null): ?RedisServer
    {
        foreach (($asked ?? $this->running()[0])->call('CLUSTER', 'SLOTS') as [$first, $last, $primary]) {
            if ($slot >= $first && $slot <= $last) {
                return current(array_filter($this->nodes, fn ($node) => in_array($primary[1], $this->ports($node))));
            }
        }
        return null;
    }

    /** @return list<RedisServer> */
    public function primaries(): array
    {
        return array_values(array_filter($this->running(), fn ($node) => $node->info('role') === 'master'));
    }

    public function replicaOf(RedisServer $primary): RedisServer
    {
        $follows = fn ($node) => in_array((int) $node->info('master_port'), $this->ports($primary), true);
        return current(array_filter($this->running(), $follows));
    }

    /** Adds a primary that has no slots, and so no scripts. */
    public function grow(): RedisServer
    {
        $node = $this->startNode();
        $this->meet();
        wait_until(fn () => str_contains($node->call('CLUSTER', 'INFO'), 'cluster_state:ok'), 'the node to join');
        return $node;
    }

    /** Moves a slot key by key, as redis-cli does, to another primary. Calls $afterKey after each key. */
    public function move(int $slot, ?RedisServer $to = null, ?Closure $afterKey = null): RedisServer
    {
        $from = $this->owner($slot);
        $to ??= current(array_filter($this->primaries(), fn ($node) => $node !== $from));
        $to->call('CLUSTER', 'SETSLOT', $slot, 'IMPORTING', self::id($from));
        $from->call('CLUSTER', 'SETSLOT', $slot, 'MIGRATING', self::id($to));
        while ($keys = $from->call('CLUSTER', 'GETKEYSINSLOT', $slot, 1)) {
            $from->call('MIGRATE', '127.0.0.1', array_search($to, $this->nodes, true), $keys[0], 0, 30_000);
            $afterKey && $afterKey();
        }
        foreach ([$to, $from, ...$this->primaries()] as $node) {
            $node->call('CLUSTER', 'SETSLOT', $slot, 'NODE', self::id($to));
        }
        foreach ($this->running() as $node) {
            wait_until(fn () => $this->owner($slot, $node) === $to, 'the move to be known');
        }
        return $to;
    }

    /** Waits until a witness sees another primary for the slot, and returns that. */
    public function awaitSuccessor(RedisServer $old, int $slot): RedisServer
    {
        $witness = current(array_filter($this->running(), fn ($node) => $node !== $old));
        wait_until(fn () => !in_array($this->owner($slot, $witness), [$old, null], true), 'a failover', 2 * PATIENCE);
        return $this->owner($slot, $witness);
    }

    /** Waits until all nodes are up, agree on who replicates, and have their data. */
    public function awaitHealth(): void
    {
        wait_until(function () {
            $replicas = array_filter($this->nodes, fn ($node) => $node->info('role') === 'slave');
            foreach ($this->nodes as $node) {
                $view = $node->call('CLUSTER', 'NODES');
                if (
                    !str_contains($node->call('CLUSTER', 'INFO'), 'cluster_state:ok')
                    || str_contains($view, 'fail')
                    || substr_count($view, 'slave') !== count($replicas)
                    || $node->info('master_link_status') === 'down'
                ) {
                    return false;
                }
            }
            return count($replicas) === (count($this->nodes) >= 6 ? 3 : 0);
        }, 'a healthy cluster', 2 * PATIENCE);
    }

    private static function id(RedisServer $node): string
    {
        return $node->call('CLUSTER', 'MYID');
    }

    private function hasTls(): bool
    {
        return isset($this->config['tls-cert-file']);
    }

    private function ports(RedisServer $node): array
    {
        return [$node->port, array_search($node, $this->nodes, true)];
    }

    private function running(): array
    {
        return array_values(array_filter($this->nodes, fn ($node) => $node->process->isRunning()));
    }

    private function startNode(): RedisServer
    {
        $tls = $this->hasTls() ? ['tls-port' => free_port(), 'tls-cluster' => 'yes', 'tls-replication' => 'yes'] : [];
        $node = new RedisServer($this->config + $tls + [
            'cluster-enabled' => 'yes',
            'cluster-node-timeout' => $this->timeoutMs,
            'cluster-replica-validity-factor' => 0,
            'cluster-allow-replica-migration' => 'no',
            'repl-diskless-sync-delay' => 0,
        ]);
        return $this->nodes[$tls['tls-port'] ?? $node->port] = $node;
    }

    private function meet(): void
    {
        foreach ($this->nodes as $port => $node) {
            foreach (array_filter(array_keys($this->nodes), fn ($other) => $other > $port) as $other) {
                $node->call('CLUSTER', 'MEET', '127.0.0.1', $other);
            }
        }
        foreach ($this->nodes as $node) {
            $knows = fn ($view) => substr_count($view, "\n") === count($this->nodes) && !strpos($view, 'handshake');
            wait_until(fn () => $knows($node->call('CLUSTER', 'NODES')), 'the nodes to meet');
        }
    }
}
