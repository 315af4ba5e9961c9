<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

use Rq\Client;
use Rq\ConnectionException;
use Rq\ServerException;

/** One Redis server behind a store's URL, for the commands that queues do not send. */
final class Server
{
    private const CLUSTER_URL = '~^(rediss?)\+cluster://([^/?]*@)?([^/?]*)(.*)$~is';

    private readonly Client $client;

    /** @param string $name Its address in a cluster, or nothing. */
    private function __construct(#[\SensitiveParameter] string $url, public readonly string $name = '')
    {
        $this->client = new Client($url);
    }

    /**
     * Every primary of the store or, given a key, the one that holds it.
     *
     * @return list<self>
     */
    public static function primaries(#[\SensitiveParameter] string $url, ?string $key = null): array
    {
        if (!preg_match(self::CLUSTER_URL, trim($url), $parts)) {
            return [new self($url)];
        }
        $seeds = array_map(trim(...), explode(',', $parts[3]));
        while (true) {
            $seed = (string) array_shift($seeds);
            $rest = $parts[4];
            // Nodes name each other by IP address, while their certificates often have only the name in the URL.
            if (strtolower($parts[1]) === 'rediss' && !str_contains($rest, 'peer_name=')) {
                $host = preg_replace('/:\d+$|[][]/', '', $seed);
                $rest .= (str_contains($rest, '?') ? '&' : '?') . "peer_name=$host";
            }
            $open = static fn (string $address): self => new self("$parts[1]://$parts[2]$address$rest", $address);
            try {
                return array_map($open, $open($seed)->findPrimaries($key));
            } catch (ConnectionException $exception) {
                if ($seeds === []) {
                    throw $exception;
                }
            }
        }
    }

    /** Sends a command. Any refusal is a ServerException. */
    public function call(string $command, string|int ...$arguments): mixed
    {
        $this->client->clearLastError();
        $reply = @$this->client->rawCommand($command, ...$arguments);
        $error = $this->client->getLastError();

        return $error === null ? $reply : throw new ServerException($error);
    }

    /** @return list<string> */
    private function findPrimaries(?string $key): array
    {
        $slot = $key === null ? null : $this->call('CLUSTER', 'KEYSLOT', $key);
        $addresses = [];
        foreach ($this->call('CLUSTER', 'SLOTS') as [$first, $last, [$host, $port]]) {
            if ($slot === null || ($slot >= $first && $slot <= $last)) {
                // A node that does not know its own address leaves it out.
                $addresses[] = $host ? (str_contains($host, ':') ? "[$host]:$port" : "$host:$port") : $this->name;
            }
        }

        return array_values(array_unique($addresses))
            ?: throw new ServerException('No node of the cluster serves the slots that are needed');
    }
}
