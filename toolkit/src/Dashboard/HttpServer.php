<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

/**
 * Just enough HTTP for the dashboard: requests without bodies, one to a connection, and no waiting for a slow peer.
 * PHP's own server would be a second process, which has neither this one's -d settings nor its lifetime.
 */
final class HttpServer
{
    private const HEAD_BYTES = 1 << 16;
    private const CONNECTIONS = 256;

    /** @var resource */
    private readonly mixed $listener;

    /** @var array<int, resource> Oldest first. */
    private array $sockets = [];

    /** @var array<int, string> What has come of each unfinished request. */
    private array $received = [];

    /** @var array<int, string> What is left of each unfinished response. */
    private array $unsent = [];

    public function __construct(string $host, int $port)
    {
        $this->listener = @stream_socket_server("tcp://$host:$port", $code, $problem)
            ?: throw new \RuntimeException("Cannot listen on $host:$port: $problem. Choose another with --listen");
    }

    public function getPort(): int
    {
        return (int) substr((string) strrchr((string) stream_socket_get_name($this->listener, false), ':'), 1);
    }

    /** @param \Closure(Request): Response $handler */
    public function serve(\Closure $handler): never
    {
        while (true) {
            $readable = array_intersect_key($this->sockets, $this->received) + [-1 => $this->listener];
            $writable = array_intersect_key($this->sockets, $this->unsent);
            $none = null;
            if (!@stream_select($readable, $writable, $none, null)) {
                continue;
            }
            foreach (array_keys($writable) as $id) {
                $this->send($id);
            }
            foreach (array_keys($readable) as $id) {
                $id === -1 ? $this->accept() : $this->receive($id, $handler);
            }
        }
    }

    private function accept(): void
    {
        $socket = @stream_socket_accept($this->listener, 0);
        if ($socket === false) {
            return;
        }
        if (count($this->sockets) === self::CONNECTIONS) {
            $this->close(array_key_first($this->sockets));
        }
        stream_set_blocking($socket, false);
        $this->sockets[(int) $socket] = $socket;
        $this->received[(int) $socket] = '';
    }

    /** @param \Closure(Request): Response $handler */
    private function receive(int $id, \Closure $handler): void
    {
        $bytes = (string) @fread($this->sockets[$id], self::HEAD_BYTES);
        $head = strstr($this->received[$id] .= $bytes, "\r\n\r\n", true);

        if ($head !== false) {
            $request = self::parse($head);
            $this->respond($id, $request ? $handler($request) : Response::error(400, 'This is not an HTTP request'));
        } elseif (strlen($this->received[$id]) > self::HEAD_BYTES) {
            $this->respond($id, Response::error(431, 'The request is too large'));
        } elseif ($bytes === '') {
            $this->close($id);
        }
    }

    private static function parse(string $head): ?Request
    {
        $lines = explode("\r\n", $head);
        if (!preg_match('~^([A-Z]+) (/\S*) HTTP/1\.[01]$~D', array_shift($lines), $start)) {
            return null;
        }
        $headers = [];
        foreach ($lines as $line) {
            [$name, $value] = explode(':', $line, 2) + [1 => ''];
            $headers[strtolower($name)][] = trim($value);
        }
        return new Request($start[1], $start[2], $headers);
    }

    private function respond(int $id, Response $response): void
    {
        $head = "HTTP/1.1 $response->status \r\nConnection: close\r\nContent-Length: " . strlen($response->body);
        foreach ($response->headers as $name => $value) {
            $head .= "\r\n$name: $value";
        }
        unset($this->received[$id]);
        $this->unsent[$id] = "$head\r\n\r\n$response->body";
    }

    private function send(int $id): void
    {
        $sent = @fwrite($this->sockets[$id], $this->unsent[$id]);
        if ($sent === false || ($this->unsent[$id] = substr($this->unsent[$id], $sent)) === '') {
            $this->close($id);
        }
    }

    private function close(int $id): void
    {
        fclose($this->sockets[$id]);
        unset($this->sockets[$id], $this->received[$id], $this->unsent[$id]);
    }
}
