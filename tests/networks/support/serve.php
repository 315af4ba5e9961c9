<?php

/**
 * Starts a store, prints its URL, and keeps it until the input ends: serve.php tls|sentinel|cluster|acl
 */

declare(strict_types=1);

require __DIR__ . '/../servers.inc';

function over_tls(): string
{
    $authority = new Authority();
    return "rediss://localhost:{$authority->serve()[1]}?cafile=$authority->cafile";
}

/** As the user that the manual gives, but for every test's prefix. */
function under_least_acl(): string
{
    redis()->call(...str_replace('~phprq:', '~test-', least_acl()));
    return 'redis://rq:password@127.0.0.1:' . redis()->port;
}

// No failover is wanted here, however loaded the machine.
echo match ($argv[1]) {
    'tls' => over_tls(),
    'sentinel' => (new Sentinels(downAfterMs: 30_000))->url(),
    'cluster' => (new Cluster(timeoutMs: 30_000))->url(),
    'acl' => under_least_acl(),
}, "\n";
fgets(STDIN);
