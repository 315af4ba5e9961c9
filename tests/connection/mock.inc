<?php

require_once __DIR__ . '/../support/bootstrap.php';

/**
 * Starts a server that is not Redis, and returns its port.
 *
 * It answers a request with the first of $answers whose key is in it. An answer is bytes, null to hang up, or
 * [start, piece, pause]: the start, and then the piece again and again, with a pause in microseconds, for ever.
 */
function mock_server(array $answers, ?int $port = null): int
{
    $port ??= free_port();
    spawn(fn () => serve_mock($port, $answers))->waitFor('listening');
    return $port;
}

function serve_mock(int $port, array $answers): never
{
    $sockets = [$listener = stream_socket_server("tcp://127.0.0.1:$port")];
    echo "listening\n";
    while (true) {
        [$ready, $none] = [$sockets, null];
        stream_select($ready, $none, $none, null);
        foreach ($ready as $index => $socket) {
            if ($socket === $listener) {
                stream_set_read_buffer($sockets[] = stream_socket_accept($listener), 0);
            } elseif (!answer_as_mock($socket, $answers)) {
                fclose($socket);
                unset($sockets[$index]);
            }
        }
    }
}

function answer_as_mock($socket, array $answers): bool
{
    $request = (string) @fread($socket, 1 << 16);
    $keys = array_filter(array_keys($answers), fn ($key) => $request !== '' && str_contains($request, $key));
    $answer = $keys ? $answers[current($keys)] : null;
    $answer = $answer instanceof Closure ? $answer() : $answer;
    if (!is_array($answer)) {
        return $answer !== null && @fwrite($socket, $answer) !== false;
    }
    [$bytes, $piece, $pause] = $answer;
    $piece = $pause ? $piece : str_repeat($piece, 1 << 16);
    while (@fwrite($socket, $bytes)) {
        $bytes = $piece;
        usleep($pause);
    }
    return false;
}

function bulk(string $text): string
{
    return '$' . strlen($text) . "\r\n$text\r\n";
}

/** Any well-formed reply that is no error, mostly an array. */
function random_reply(int $depth = 0): string
{
    $count = mt_rand(0, 12);
    return match ($depth === 0 && mt_rand(0, 4) ? 5 : mt_rand(0, $depth < 3 ? 5 : 4)) {
        0 => ':' . [0, 1, -1, 2, PHP_INT_MAX, PHP_INT_MIN + 1, 1 << 31, mt_rand(0, 300)][mt_rand(0, 7)] . "\r\n",
        1 => ':' . mt_rand(0, 3) . "\r\n",
        2 => "\$-1\r\n",
        3 => bulk((string) mt_rand(-5, 5000)),
        4 => bulk(implode('', array_map(fn () => chr(mt_rand(0, 3) ? mt_rand(0, 255) : 1), range(0, $count * 8)))),
        5 => "*$count\r\n" . implode('', array_map(fn () => random_reply($depth + 1), array_fill(0, $count, 0))),
    };
}
