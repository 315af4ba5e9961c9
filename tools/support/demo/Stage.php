<?php

declare(strict_types=1);

namespace Rq\Demo;

use Rq\ConnectionException;
use Rq\Queue;
use RuntimeException;

/** The demo's folder and server, which go when it ends or is interrupted. */
final class Stage
{
    public readonly string $folder;

    /** @var list<callable(): mixed> */
    private array $cleanups = [];

    public function __construct()
    {
        $owner = getmypid();
        register_shutdown_function(fn () => getmypid() === $owner && $this->clear());
        pcntl_async_signals(true);
        foreach ([SIGINT, SIGTERM, SIGHUP] as $signal) {
            pcntl_signal($signal, fn () => exit(128 + $signal));
        }

        $this->folder = sys_get_temp_dir() . '/rq-demo-' . bin2hex(random_bytes(4));
        $this->atEnd(fn () => exec('rm -rf ' . escapeshellarg($this->folder)));
        mkdir($this->folder, 0700);
    }

    /** Cleanups run in reverse order. */
    public function atEnd(callable $cleanup): void
    {
        array_unshift($this->cleanups, $cleanup);
    }

    /** Returns the server's URL. It has a session of its own, so that Ctrl-C leaves it up until the workers are gone. */
    public function startRedis(): string
    {
        $socket = "$this->folder/redis.sock";
        $command = ['setsid', 'redis-server', '--port', '0', '--unixsocket', $socket, '--save', ''];
        $server = proc_open($command, [['file', '/dev/null', 'r'], ['file', '/dev/null', 'w']], $pipes)
            ?: throw new RuntimeException('Cannot run redis-server');
        $this->atEnd(fn () => proc_terminate($server) && proc_close($server));

        while (proc_get_status($server)['running']) {
            try {
                Queue::names("unix://$socket");
                return "unix://$socket";
            } catch (ConnectionException) {
                usleep(10_000);
            }
        }
        throw new RuntimeException('redis-server did not start');
    }

    private function clear(): bool
    {
        pcntl_sigprocmask(SIG_BLOCK, [SIGINT, SIGTERM, SIGHUP]);
        foreach ($this->cleanups as $cleanup) {
            try {
                $cleanup();
            } catch (RuntimeException $error) {
                fwrite(STDERR, "demo: while cleaning up: {$error->getMessage()}\n");
            }
        }
        return true;
    }
}
