<?php

declare(strict_types=1);

namespace Rq\Bench;

use Closure;
use RuntimeException;
use Throwable;

/** A closure running in a forked process. */
final class Child
{
    private const MAX_SECONDS = 180;

    public readonly int $pid;

    /** @var resource */
    private $pipe;

    /** @param Closure(): mixed $work its result must be serializable */
    public function __construct(Closure $work)
    {
        [$this->pipe, $theirs] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0)
            ?: throw new RuntimeException('cannot make a socket pair');
        $this->pid = pcntl_fork();
        if ($this->pid === 0) {
            pcntl_alarm(self::MAX_SECONDS);
            try {
                $outcome = ['result' => $work()];
            } catch (Throwable $error) {
                $outcome = ['error' => "{$error->getMessage()} ({$error->getFile()}:{$error->getLine()})"];
            }
            fwrite($theirs, base64_encode(serialize($outcome)) . "\n");
            // exit() would run the destructors of the parent's objects, and stop its servers.
            posix_kill(posix_getpid(), SIGKILL);
        }
    }

    /** Waits for the result, and throws if the closure did. */
    public function join(): mixed
    {
        stream_set_timeout($this->pipe, self::MAX_SECONDS);
        $line = fgets($this->pipe);
        $this->kill();
        $outcome = $line === false ? ['error' => 'the process died or hung'] : unserialize(base64_decode($line));

        return isset($outcome['error']) ? throw new RuntimeException($outcome['error']) : $outcome['result'];
    }

    public function kill(): void
    {
        posix_kill($this->pid, SIGKILL);
        pcntl_waitpid($this->pid, $status);
    }
}
