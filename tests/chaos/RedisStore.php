<?php

declare(strict_types=1);

namespace Chaos;

/** One Redis that syncs every write. Every other worker reaches it through a network of its own. */
final class RedisStore implements Store
{
    private \RedisServer $server;

    /** @var array<int, \Proxy> */
    private array $networks = [];

    public function __construct()
    {
        $this->server = new \RedisServer(['appendonly' => 'yes', 'appendfsync' => 'always']);
    }

    public function url(): string
    {
        return $this->server->url('?timeout=' . PATIENCE);
    }

    public function workerUrl(int $slot): string
    {
        $way = $this->canCutOff($slot) ? $this->networks[$slot] ??= new \Proxy($this->server) : $this->server;
        return $way->url('?timeout=2');
    }

    public function canCutOff(int $slot): bool
    {
        return $slot % 2 === 1;
    }

    public function cutOff(int $slot): \Closure
    {
        $network = $this->networks[$slot];
        $network->stall();
        return match (mt_rand(0, 2)) {
            0 => $network->resume(...),
            1 => fn () => [$network->cut(), $network->resume()],
            2 => fn () => [$network->silence(), $network->resume()],
        };
    }

    public function breakDown(): \Closure
    {
        // A child that is rewriting the log must not outlive the server.
        posix_kill(-$this->server->process->pid, SIGKILL);
        $this->server->kill();
        return $this->server->start(...);
    }
}
