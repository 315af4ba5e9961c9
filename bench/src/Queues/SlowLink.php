<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use Rq\Bench\Child;
use Rq\Bench\Cores;
use SplQueue;

/** A relay to a loopback port that adds a millisecond to each round trip, and does not limit pipelining. */
final class SlowLink
{
    private const DELAY_NS = 1_000_000;

    public readonly int $port;
    private readonly Child $relay;

    public function __construct(int $target)
    {
        $this->port = free_port();
        $context = stream_context_create(['socket' => ['tcp_nodelay' => true]]);
        $listener = stream_socket_server("tcp://127.0.0.1:$this->port", context: $context);
        assert(is_resource($listener));
        $connect = fn () => stream_socket_client("tcp://127.0.0.1:$target", context: $context);
        $this->relay = new Child(fn () => self::relay($listener, $connect));
        Cores::pinServer($this->relay->pid);
    }

    public function __destruct()
    {
        $this->relay->kill();
    }

    /** @param resource $listener */
    private static function relay($listener, callable $connect): never
    {
        $sources = [$listener];
        $routes = [];
        $requests = new SplQueue();
        while (true) {
            while (!$requests->isEmpty() && $requests->bottom()[0] <= hrtime(true)) {
                [, $server, $bytes] = $requests->dequeue();
                @fwrite($server, $bytes);
            }
            $waitUs = $requests->isEmpty() ? 100_000 : max(0, intdiv($requests->bottom()[0] - hrtime(true), 1000));
            [$readable, $none] = [$sources, null];
            stream_select($readable, $none, $none, 0, $waitUs);
            foreach ($readable as $source) {
                if ($source === $listener) {
                    [$client, $server] = [stream_socket_accept($listener), $connect()];
                    foreach ([[$client, $server], [$server, $client]] as [$from, $to]) {
                        stream_set_read_buffer($from, 0);
                        $sources[(int) $from] = $from;
                        $routes[(int) $from] = [$to, $from === $client];
                    }
                } elseif (($bytes = (string) @fread($source, 1 << 18)) === '') {
                    unset($sources[(int) $source]);
                    stream_socket_shutdown($routes[(int) $source][0], STREAM_SHUT_WR);
                } else {
                    [$to, $isRequest] = $routes[(int) $source];
                    $due = hrtime(true) + self::DELAY_NS;
                    $isRequest ? $requests->enqueue([$due, $to, $bytes]) : @fwrite($to, $bytes);
                }
            }
        }
    }
}
