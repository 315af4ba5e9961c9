<?php

/**
 * The keys of the store at $url that hold more than a drained queue may keep. It looks behind the extension's back.
 *
 * @return list<string>
 */
function leftovers(string $url): array
{
    parse_str(explode('?', $url)[1] ?? '', $options);
    $prefix = $options['prefix'] ?? 'phprq:';
    [$scheme, $place] = explode('://', explode('?', $url)[0]);

    if ($scheme === 'sqlite') {
        $keys = (new PDO("sqlite:$place"))->query('SELECT name FROM keys')->fetchAll(PDO::FETCH_COLUMN);
    } else {
        stream_context_set_default(['ssl' => ['cafile' => $options['cafile'] ?? null]]);
        $servers = primaries($scheme, preg_replace('/.*@/', '', $place));
        $keys = array_merge(...array_map(fn ($server) => lasting_keys($server, $prefix), $servers));
    }
    $small = '/^' . preg_quote($prefix, '/') . '(queues|\{.*\}:(meta|wake|workers|lost))$/';
    return array_values(preg_grep($small, $keys, PREG_GREP_INVERT));
}

/** Leaves out the key that ends one consumer's wait early, provided that it is set to expire. */
function lasting_keys(RespConnection $server, string $prefix): array
{
    $lasts = fn ($key) => !preg_match('/\}:wake\w{16}$/', $key) || $server->call('PTTL', $key) === -1;
    return array_filter($server->call('KEYS', "$prefix*"), $lasts);
}

/** @return list<RespConnection> */
function primaries(string $scheme, string $place): array
{
    [$addresses, $service] = explode('/', $place) + [1 => ''];
    $connect = fn (array $address) => new RespConnection("tcp://$address[0]:$address[1]");
    $first = fn () => $connect(explode(':', explode(',', $addresses)[0]));
    return match ($scheme) {
        'redis' => [$first()],
        'rediss' => [new RespConnection("tls://$addresses")],
        'redis+sentinel' => [$connect($first()->call('SENTINEL', 'get-master-addr-by-name', $service))],
        'redis+cluster' => array_map($connect, array_column($first()->call('CLUSTER', 'SLOTS'), 2)),
    };
}
