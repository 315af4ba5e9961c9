<?php

declare(strict_types=1);

namespace Rq\Bench;

/** A private Redis on a free loopback port. */
final class Server
{
    public readonly int $port;
    private $process;

    public function __construct()
    {
        $probe = stream_socket_server('tcp://127.0.0.1:0');
        $this->port = (int) explode(':', stream_socket_get_name($probe, false))[1];
        fclose($probe);
        $this->process = proc_open(
            ['redis-server', '--port', "$this->port", '--bind', '127.0.0.1', '--save', '', '--logfile', '/dev/null'],
            [],
            $pipes,
        );
        while (!@fsockopen('127.0.0.1', $this->port)) {
            usleep(5000);
        }
    }

    public function __destruct()
    {
        proc_terminate($this->process, SIGKILL);
    }
}
