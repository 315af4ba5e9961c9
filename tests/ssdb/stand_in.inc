<?php

declare(strict_types=1);

/**
 * Answers as ssdb-server 1.9 does in the Redis protocol, faults included, for the commands that matter here: queues
 * and hashes have names of their own, a pop with a count returns only the first of those it removes, DEL removes
 * neither kind, and there is no SELECT, MULTI, CLIENT or EVAL.
 */
final class SsdbStandIn
{
    private array $queues = [];
    private array $hashes = [];

    /** Starts one in a new process, and returns its port. */
    public static function start(?string $password = null): int
    {
        $port = free_port();
        spawn(fn () => (new SsdbStandIn())->serve($port, $password))->waitFor('listening');
        return $port;
    }

    public function serve(int $port, ?string $password): never
    {
        $context = stream_context_create(['socket' => ['tcp_nodelay' => true]]);
        $sockets = [stream_socket_server("tcp://127.0.0.1:$port", context: $context)];
        $admitted = [];
        echo "listening\n";
        while (true) {
            $ready = $sockets;
            stream_select($ready, $none, $none, null);
            foreach ($ready as $i => $socket) {
                if ($i === 0) {
                    $sockets[] = stream_socket_accept($socket);
                } elseif (!$words = $this->read($socket)) {
                    unset($sockets[$i]);
                } elseif (strtolower($words[0]) === 'auth') {
                    $admitted[$i] = array_slice($words, 1) === [$password];
                    fwrite($socket, $admitted[$i] ? "+OK\r\n" : "-ERR invalid password\r\n");
                } elseif ($password !== null && empty($admitted[$i])) {
                    fwrite($socket, "-NOAUTH authentication required\r\n");
                } else {
                    fwrite($socket, $this->encode($this->answer(...$words)));
                }
            }
        }
    }

    private function read($socket): array
    {
        $words = [];
        for ($count = (int) substr((string) fgets($socket), 1); $count > 0; $count--) {
            $words[] = substr(stream_get_contents($socket, (int) substr(fgets($socket), 1) + 2), 0, -2);
        }
        return $words;
    }

    private function encode(mixed $reply): string
    {
        return match (true) {
            $reply instanceof Exception => "-ERR {$reply->getMessage()}\r\n",
            $reply === null => "$-1\r\n",
            is_int($reply) => ":$reply\r\n",
            is_string($reply) => '$' . strlen($reply) . "\r\n$reply\r\n",
            default => '*' . count($reply) . "\r\n" . implode(array_map($this->encode(...), $reply)),
        };
    }

    private function answer(string $verb, string $name = '', string ...$rest): mixed
    {
        $queue = &$this->queues[$name];
        $queue ??= [];
        $hash = &$this->hashes[$name];
        $hash ??= [];
        ksort($hash, SORT_STRING);
        [$length, $size, $first] = [count($queue), count($hash), $rest[0] ?? '1'];
        $place = fn (string $index) => $index < 0 ? $length + (int) $index : (int) $index;

        switch (strtolower($verb)) {
            case 'rpush':
                return array_push($queue, ...$rest);
            case 'lpush':
                return array_unshift($queue, ...array_reverse($rest));
            case 'lpop':
                return array_splice($queue, 0, (int) $first)[0] ?? null;
            case 'rpop':
                return array_reverse(array_splice($queue, -(int) $first))[0] ?? null;
            case 'llen':
                return $length;
            case 'lindex':
                return $queue[$place($first)] ?? null;
            case 'lrange':
                $isInside = fn (int $index) => $index >= $place($first) && $index <= $place($rest[1]);
                return array_values(array_filter($queue, $isInside, ARRAY_FILTER_USE_KEY));
            case 'qclear':
                $queue = [];
                return ["$length"];
            case 'hset':
                $hash[$first] = $rest[1];
                return count($hash) - $size;
            case 'hget':
                return $hash[$first] ?? null;
            case 'hdel':
                unset($hash[$first]);
                return $size - count($hash);
            case 'hexists':
                return (int) isset($hash[$first]);
            case 'hlen':
                return $size;
            case 'hgetall':
                return array_merge(...array_map(fn ($key) => ["$key", $hash[$key]], array_keys($hash)));
            case 'hincrby':
                $old = $hash[$first] ?? '0';
                return $old === (string) (int) $old
                    ? (int) $hash[$first] = (string) ($old + $rest[1])
                    : new Exception('value is not an integer or out of range');
            case 'hclear':
                $hash = [];
                return ["$size"];
            case 'del':
                return 1;
            default:
                return new Exception("Unknown Command: $verb");
        }
    }
}
