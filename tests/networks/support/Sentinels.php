<?php

declare(strict_types=1);

/** A primary, two replicas and three sentinels, which know the primary as "jobs". */
final class Sentinels
{
    /** @var list<RedisServer> */
    public array $servers = [];

    /** @var array<int, Process> by port */
    public array $sentinels = [];

    /** @param array $config for each server, as RedisServer takes it */
    public function __construct(
        private array $config = [],
        private ?string $sentinelPassword = null,
        private int $downAfterMs = 2000,
    ) {
        $config += ['repl-diskless-sync-delay' => 0, 'masterauth' => $config['requirepass'] ?? []];
        $this->servers[] = $primary = new RedisServer($config);
        $this->servers[] = new RedisServer(['replicaof' => "127.0.0.1 $primary->port"] + $config);
        $this->servers[] = new RedisServer(['replicaof' => "127.0.0.1 $primary->port"] + $config);
        $this->awaitReplicas($primary);
        array_map(fn () => $this->startSentinel($primary), range(1, 3));
        $this->awaitHealth();
    }

    /** @param string $login such as ":secret@" */
    public function url(string $suffix = '', string $login = ''): string
    {
        $hosts = implode(',', array_map(fn ($port) => "127.0.0.1:$port", array_keys($this->sentinels)));
        return "redis+sentinel://$login$hosts/jobs$suffix";
    }

    /** The server that the last sentinel names. */
    public function primary(): RedisServer
    {
        $port = (int) $this->ask(array_key_last($this->sentinels), 'get-master-addr-by-name')[1];
        return current(array_filter($this->servers, fn ($server) => $server->port === $port));
    }

    /** Promotes a replica while the primary is well, and returns the new primary. */
    public function failOver(): RedisServer
    {
        $old = $this->primary();
        wait_until(fn () => $this->tryToAsk(array_key_last($this->sentinels), 'failover'), 'a failover to begin');
        return $this->awaitSuccessor($old);
    }

    /** Waits until every sentinel names another primary, and returns that. */
    public function awaitSuccessor(RedisServer $old): RedisServer
    {
        foreach (array_keys($this->sentinels) as $port) {
            $moved = fn () => (int) $this->ask($port, 'get-master-addr-by-name')[1] !== $old->port;
            wait_until($moved, 'a new primary', 2 * PATIENCE);
        }
        return $this->primary();
    }

    /** Waits until the group could fail over again. */
    public function awaitHealth(): void
    {
        foreach (array_keys($this->sentinels) as $port) {
            $count = fn ($what, $flags) => count(array_filter(
                $this->ask($port, $what),
                fn ($fields) => $fields[array_search('flags', $fields, true) + 1] === $flags,
            ));
            wait_until(fn () => $count('replicas', 'slave') === 2 && $count('sentinels', 'sentinel') === 2, 'health');
        }
        $this->awaitReplicas($this->primary());
    }

    private function awaitReplicas(RedisServer $primary): void
    {
        $online = fn () => substr_count($primary->call('INFO', 'replication'), 'state=online') === 2;
        wait_until($online, 'two replicas', 2 * PATIENCE);
    }

    private function startSentinel(RedisServer $primary): void
    {
        $port = free_port();
        $lines = [
            'bind 127.0.0.1',
            "port $port",
            'dir ' . scratch(),
            "sentinel monitor jobs 127.0.0.1 $primary->port 2",
            "sentinel down-after-milliseconds jobs $this->downAfterMs",
            'sentinel failover-timeout jobs 3000',
            'sentinel parallel-syncs jobs 2',
            isset($this->config['requirepass']) ? "sentinel auth-pass jobs {$this->config['requirepass']}" : '',
            $this->sentinelPassword ? "requirepass $this->sentinelPassword" : '',
        ];
        file_put_contents($file = scratch("sentinel-$port.conf"), implode("\n", $lines) . "\n");
        $binary = getenv('RQ_TEST_REDIS_SERVER') ?: 'redis-server';
        $this->sentinels[$port] = new Process([$binary, $file, '--sentinel'], ['LD_PRELOAD' => '']);
        wait_until(fn () => $this->tryToAsk($port, 'master'), 'a sentinel to start');
    }

    private function ask(int $port, string $question): mixed
    {
        $connection = new RespConnection("tcp://127.0.0.1:$port");
        $this->sentinelPassword && $connection->call('AUTH', $this->sentinelPassword);
        return $connection->call('SENTINEL', $question, 'jobs');
    }

    private function tryToAsk(int $port, string $question): mixed
    {
        try {
            return $this->ask($port, $question);
        } catch (RuntimeException) {
            return null;
        }
    }
}
