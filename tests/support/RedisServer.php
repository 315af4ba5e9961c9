<?php

declare(strict_types=1);

/** A Redis of the test's own, on a unix socket and a loopback port. RQ_TEST_REDIS_SERVER names another binary. */
final class RedisServer
{
    public readonly int $port;
    public readonly string $folder;
    public readonly string $socket;
    public Process $process;

    /** @param array<string, string|int|list<string>> $config lines of redis.conf; a list repeats its directive */
    public function __construct(private array $config = [])
    {
        $this->port = free_port();
        $this->folder = scratch("redis-$this->port");
        $this->socket = "$this->folder/redis.sock";
        mkdir($this->folder);
        $this->start();
    }

    /** @param string $suffix such as "/3" or "?timeout=1" */
    public function url(string $suffix = ''): string
    {
        return "redis://127.0.0.1:$this->port$suffix";
    }

    public function socketUrl(string $suffix = ''): string
    {
        return "unix://$this->socket$suffix";
    }

    /** A new raw connection, logged in if the server has a "requirepass". */
    public function connect(): RespConnection
    {
        $connection = new RespConnection("unix://$this->socket");
        if (isset($this->config['requirepass'])) {
            $connection->call('AUTH', $this->config['requirepass']);
        }
        return $connection;
    }

    /** Runs one command on a connection of its own. */
    public function call(string|int|float ...$words): mixed
    {
        return $this->connect()->call(...$words);
    }

    /** One field of INFO, such as "blocked_clients". */
    public function info(string $field): ?string
    {
        return preg_match("/^$field:(.*)\r$/m", $this->call('INFO', 'everything'), $match) ? $match[1] : null;
    }

    /** Starts it again, at the same addresses and with the files that it left, once it was stopped or killed. */
    public function start(array $config = []): void
    {
        $this->config = $config + $this->config;
        $defaults = [
            'bind' => '127.0.0.1',
            'port' => $this->port,
            'unixsocket' => $this->socket,
            'dir' => $this->folder,
            'save' => '""',
        ];
        $lines = '';
        foreach ($this->config + $defaults as $directive => $values) {
            foreach ((array) $values as $value) {
                $lines .= "$directive $value\n";
            }
        }
        file_put_contents("$this->folder/redis.conf", $lines);

        $binary = getenv('RQ_TEST_REDIS_SERVER') ?: 'redis-server';
        $this->process = new Process([$binary, "$this->folder/redis.conf"], ['LD_PRELOAD' => '']);
        wait_until($this->isReady(...), 'Redis to start');
    }

    /** Shuts it down in good order: its data is there when it starts again. */
    public function stop(): void
    {
        $this->connect()->send('SHUTDOWN', 'SAVE');
        $this->process->wait();
    }

    /** Ends it with SIGKILL: only what it had saved is there when it starts again. */
    public function kill(): void
    {
        $this->process->kill();
    }

    public function restart(array $config = []): void
    {
        $this->stop();
        $this->start($config);
    }

    public function freeze(): void
    {
        $this->process->freeze();
    }

    public function thaw(): void
    {
        $this->process->thaw();
    }

    private function isReady(): bool
    {
        $this->process->isRunning() || fail("Redis did not start:\n{$this->process->output()}");
        try {
            return $this->call('PING') === 'PONG';
        } catch (RuntimeException $error) {
            return str_starts_with($error->getMessage(), 'NOAUTH');
        }
    }
}
