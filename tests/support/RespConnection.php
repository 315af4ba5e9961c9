<?php

declare(strict_types=1);

/** A Redis connection that shares no code with the extension, for looking behind its back. */
final class RespConnection
{
    private $socket;

    /** @param string $address tcp://host:port or unix:///path */
    public function __construct(string $address)
    {
        $this->socket = @stream_socket_client($address, $code, $reason)
            ?: throw new RuntimeException("Cannot connect to $address: $reason");
        stream_set_timeout($this->socket, (int) PATIENCE);
    }

    /** Returns the reply as a string, an int, null or a list. An error reply is a RuntimeException. */
    public function call(string|int|float ...$words): mixed
    {
        $this->send(...$words);
        return $this->read();
    }

    public function send(string|int|float ...$words): void
    {
        $bulks = array_map(fn ($word) => '$' . strlen("$word") . "\r\n$word\r\n", $words);
        @fwrite($this->socket, '*' . count($words) . "\r\n" . implode('', $bulks));
    }

    public function read(): mixed
    {
        $line = @fgets($this->socket) ?: throw new RuntimeException('Redis did not answer');
        $text = substr($line, 1, -2);
        return match (true) {
            $line[0] === '+' => $text,
            $line[0] === '-' => throw new RuntimeException($text),
            $line[0] === ':' => (int) $text,
            $text === '-1' => null,
            $line[0] === '$' => substr(stream_get_contents($this->socket, (int) $text + 2), 0, -2),
            $line[0] === '*' => array_map(fn () => $this->read(), array_fill(0, (int) $text, null)),
        };
    }
}
