<?php

declare(strict_types=1);

/** One connection through the relay. */
final class Link
{
    public static int $faults = 0;

    private string $requests = '';
    private string $replies = '';
    private ?array $rule = null;
    private float $heldUntil = 0;
    private bool $silent = false;
    private bool $closing = false;

    public function __construct(private $client, private $server)
    {
        foreach ([$client, $server] as $socket) {
            stream_set_blocking($socket, false);
            stream_set_read_buffer($socket, 0);
        }
    }

    public function isOpen(): bool
    {
        return is_resource($this->client);
    }

    public function close(): void
    {
        if ($this->isOpen()) {
            fclose($this->client);
            fclose($this->server);
        }
    }

    public function silence(): void
    {
        $this->silent = true;
    }

    public function sources(): array
    {
        return $this->closing ? [] : [$this->client, $this->server];
    }

    public function destinations(): array
    {
        return [
            ...($this->requests !== '' ? [$this->server] : []),
            ...($this->replies !== '' && microtime(true) >= $this->heldUntil ? [$this->client] : []),
        ];
    }

    /** Moves what can move without blocking, and takes from $rules the first that a request matches. */
    public function relay(array &$rules): void
    {
        $request = (string) @fread($this->client, 1 << 18);
        $reply = (string) @fread($this->server, 1 << 18);
        if (!$this->silent) {
            $this->replies .= $this->rule && $reply !== '' ? $this->spoil($reply) : $reply;
            $this->requests .= $request;
            foreach ($request === '' || $this->rule ? [] : $rules as $index => $rule) {
                if (str_contains($request, $rule[1])) {
                    $this->rule = $rule;
                    unset($rules[$index]);
                    break;
                }
            }
        }

        $this->requests = self::write($this->server, $this->requests);
        if (microtime(true) >= $this->heldUntil) {
            $this->replies = self::write($this->client, $this->replies);
        }
        $this->closing = $this->closing || feof($this->server);
        $clientLeft = feof($this->client) && $this->requests === '';
        if ($clientLeft || ($this->closing && $this->replies === '' && !$this->silent)) {
            $this->close();
        }
    }

    /** Returns what the client gets of the reply. A NOSCRIPT passes, since the request has then not run yet. */
    private function spoil(string $reply): string
    {
        if (str_starts_with($reply, '-NOSCRIPT')) {
            return $reply;
        }
        [$order, , $amount] = $this->rule;
        $this->rule = null;
        self::$faults++;
        match ($order) {
            'cutReply' => $this->closing = true,
            'swallowReply' => $this->silent = true,
            'delayReply' => $this->heldUntil = microtime(true) + $amount,
        };
        return $order === 'delayReply' ? $reply : substr($reply, 0, $amount);
    }

    /** Returns what is left to write. */
    private static function write($socket, string $bytes): string
    {
        $written = $bytes === '' ? 0 : @fwrite($socket, $bytes);
        return $written === false ? '' : substr($bytes, $written);
    }
}
