<?php

require __DIR__ . '/../command/command.inc';

/** Starts the dashboard on a free port, and returns the port and the token. */
function dashboard(string $url, string ...$options): array
{
    $line = start($url, 'dashboard', '--listen', '0', ...$options)->line();
    check((bool) preg_match('~http://127\.0\.0\.1:(\d+)/#token=(\w{32})$~', $line, $match), $line);
    return [(int) $match[1], $match[2]];
}

/** Returns the status, the body and the head. A null header is left out. */
function http(int $port, string $request, array $headers = []): array
{
    $socket = stream_socket_client("tcp://127.0.0.1:$port");
    $headers = array_filter($headers + ['Host' => "127.0.0.1:$port"], 'is_string');
    $lines = array_map(fn ($name) => "$name: $headers[$name]\r\n", array_keys($headers));
    fwrite($socket, "$request HTTP/1.0\r\n" . implode($lines) . "\r\n");
    [$head, $body] = explode("\r\n\r\n", stream_get_contents($socket), 2);
    return [(int) substr($head, 9, 3), $body, $head];
}

/** The headers that the dashboard's own page sends. */
function own_headers(string $token): array
{
    return ['Authorization' => "Bearer $token", 'X-Rq-Dashboard' => '1'];
}
