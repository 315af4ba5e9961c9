<?php

declare(strict_types=1);

/**
 * A network between a client and a loopback port, which fails on demand. Each method returns once it is in effect.
 *
 * The methods named for a reply act once, on the reply to the next request that holds the bytes $request. The server
 * has then run that request.
 */
final class Proxy
{
    public readonly int $port;
    private Process $process;

    public function __construct(RedisServer|int $server)
    {
        $this->port = free_port();
        $target = is_int($server) ? $server : $server->port;
        $this->process = new Process([PHP_BINARY, '-n', __DIR__ . '/relay.php', "$this->port", "$target"]);
        same('listening', $this->process->line());
    }

    public function url(string $suffix = ''): string
    {
        return "redis://127.0.0.1:$this->port$suffix";
    }

    /** Closes every open connection. New ones work. */
    public function cut(): void
    {
        $this->order('cut');
    }

    /** Passes nothing more, on open connections or new ones, until resume(). */
    public function stall(): void
    {
        $this->order('stall');
    }

    public function resume(): void
    {
        $this->order('resume');
    }

    /** Leaves the open connections silent for good, without closing them. New ones work. */
    public function silence(): void
    {
        $this->order('silence');
    }

    /** Closes the connection in place of the reply, or after its first $bytes. */
    public function cutReply(string $request = '', int $bytes = 0): void
    {
        $this->order('cutReply', $request, $bytes);
    }

    /** Drops the reply, or all but its first $bytes, and leaves the connection open and silent. */
    public function swallowReply(string $request = '', int $bytes = 0): void
    {
        $this->order('swallowReply', $request, $bytes);
    }

    public function delayReply(float $seconds, string $request = ''): void
    {
        $this->order('delayReply', $request, $seconds);
    }

    /** How many replies it has cut, swallowed or delayed. */
    public function faults(): int
    {
        return $this->order('faults');
    }

    /** How many connections it has accepted. */
    public function connections(): int
    {
        return $this->order('connections');
    }

    private function order(string $name, string $request = '', int|float $amount = 0): int
    {
        $this->process->send(json_encode([$name, bin2hex($request), $amount]));
        return (int) $this->process->line();
    }
}
