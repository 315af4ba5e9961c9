<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

use Rq\ServerException;

/** Looks for what would make one Redis server lose tasks. It needs INFO, and does without CONFIG. */
final class RedisCheckup
{
    private const USE_AOF = 'Set "appendonly yes" and "appendfsync everysec" in redis.conf.';

    /** @var array<string, string> */
    private array $info = [];

    public function __construct(private readonly Server $server, private readonly int $awaitedReplicas)
    {
    }

    /** @return list<Finding> */
    public function run(): array
    {
        try {
            preg_match_all('/^(\w+):([^\r\n]*)/m', $this->server->call('INFO'), $fields);
        } catch (ServerException $exception) {
            $message = 'Nothing could be checked: ' . $exception->getMessage();
            return [new Finding('access', 'danger', $message, 'Run this as a user who may send INFO.')];
        }
        $this->info = array_combine($fields[1], $fields[2]);

        $mode = $this->info['redis_mode'] ?? $this->info['server_mode'] ?? '';
        if ($mode === 'sentinel' || ($mode === 'cluster' && $this->server->name === '')) {
            return [new Finding('mode', 'danger', "This is a $mode node", "Begin the URL with redis+$mode://")];
        }

        return [
            new Finding('version', ...$this->version()),
            new Finding('eviction', ...$this->eviction()),
            new Finding('memory', ...$this->memory()),
            new Finding('persistence', ...$this->persistence()),
            new Finding('replication', ...$this->replication()),
        ];
    }

    /** @return array{0: 'ok'|'warning'|'danger', 1: string, 2?: string} */
    private function version(): array
    {
        $version = $this->info['redis_version'] ?? '0';
        $name = isset($this->info['valkey_version']) ? "Valkey {$this->info['valkey_version']}" : "Redis $version";

        return version_compare($version, '6.2', '>=')
            ? ['ok', $name]
            : ['danger', "$name is too old for rq", 'Upgrade to Redis 6.2 or later, or to Valkey.'];
    }

    /** @return array{0: 'ok'|'warning'|'danger', 1: string, 2?: string} */
    private function eviction(): array
    {
        $policy = $this->info['maxmemory_policy'] ?? 'unknown';
        $advice = 'Set "maxmemory-policy noeviction", or give the queues a server of their own.';

        return match (true) {
            $policy === 'unknown' => ['warning', 'The server does not show its maxmemory-policy', $advice],
            !str_starts_with($policy, 'allkeys-') => ['ok', "maxmemory-policy $policy never evicts a task"],
            empty($this->info['maxmemory'])
                => ['warning', "maxmemory-policy $policy would evict tasks once maxmemory is set", $advice],
            default => ['danger', "maxmemory-policy $policy evicts tasks when memory is full", $advice],
        };
    }

    /** @return array{0: 'ok'|'warning'|'danger', 1: string, 2?: string} */
    private function memory(): array
    {
        $used = (int) ($this->info['used_memory'] ?? 0);
        $limit = (int) ($this->info['maxmemory'] ?? 0) ?: (int) ($this->info['total_system_memory'] ?? 0);
        $message = number_format($used / 2 ** 20) . ($limit ? ' of ' . number_format($limit / 2 ** 20) : '');

        return $limit && $used > 0.9 * $limit
            ? ['warning', "$message MB used: adds fail when it is full", 'Raise maxmemory, or drain the queues.']
            : ['ok', "$message MB used"];
    }

    /** @return array{0: 'ok'|'warning'|'danger', 1: string, 2?: string} */
    private function persistence(): array
    {
        $appends = !empty($this->info['aof_enabled']);
        $status = $this->info[$appends ? 'aof_last_write_status' : 'rdb_last_bgsave_status'] ?? 'ok';
        $setting = $this->setting($appends ? 'appendfsync' : 'save');

        return match (true) {
            $status !== 'ok'
                => ['danger', 'The last write to disk failed', 'Free space on its disk, and read the log of Redis.'],
            $appends && $setting === 'no'
                => ['warning', 'appendfsync no: a power cut loses up to half a minute of tasks', self::USE_AOF],
            $appends => ['ok', 'The append-only file is on' . ($setting ? ", with appendfsync $setting" : '')],
            $setting === '' => ['danger', 'Nothing is written to disk: a restart loses every task', self::USE_AOF],
            default => ['danger', 'No append-only file: a crash loses all since the last snapshot', self::USE_AOF],
        };
    }

    /** @return array{0: 'ok'|'warning'|'danger', 1: string, 2?: string} */
    private function replication(): array
    {
        $replicas = (int) ($this->info['connected_slaves'] ?? 0);

        return match (true) {
            ($this->info['role'] ?? '') === 'slave'
                => ['danger', 'This server is a replica', 'Point the URL at the primary, or at its Sentinels.'],
            $replicas < $this->awaitedReplicas => [
                'danger',
                "The URL has replicas=$this->awaitedReplicas, so adds fail with $replicas connected",
                'Start another, or lower the option.',
            ],
            $replicas === 0 => ['ok', 'No replicas, so no failover can drop a task'],
            $this->awaitedReplicas > 0 => ['ok', 'Adds wait for a replica'],
            default => ['warning', 'A failover can lose the newest tasks', 'Add "?replicas=1" to the URL.'],
        };
    }

    private function setting(string $name): ?string
    {
        try {
            return $this->server->call('CONFIG', 'GET', $name)[1] ?? null;
        } catch (ServerException) {
            return null;
        }
    }
}
