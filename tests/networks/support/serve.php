<?php

/**
 * Starts a store, prints its URL, and keeps it until the input ends: serve.php tls|sentinel|cluster
 */

declare(strict_types=1);

require __DIR__ . '/../servers.inc';

if ($argv[1] === 'tls') {
    $authority = new Authority();
    echo "rediss://localhost:{$authority->serve()[1]}?cafile=$authority->cafile\n";
} else {
    // No failover is wanted here, however loaded the machine.
    echo ($argv[1] === 'sentinel' ? new Sentinels(downAfterMs: 30_000) : new Cluster(timeoutMs: 30_000))->url(), "\n";
}
fgets(STDIN);
