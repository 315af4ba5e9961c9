<?php

/**
 * Runs a command against a new store: serve.php tls|sentinel|cluster COMMAND... The command finds it in RQ_TEST_STORE.
 */

declare(strict_types=1);

require __DIR__ . '/../servers.inc';

if ($argv[1] === 'tls') {
    $authority = new Authority();
    $url = "rediss://localhost:{$authority->serve()[1]}?cafile=$authority->cafile";
} else {
    // No failover is wanted here, however loaded the machine.
    $url = ($argv[1] === 'sentinel' ? new Sentinels(downAfterMs: 30_000) : new Cluster(timeoutMs: 30_000))->url();
}
$env = ['RQ_TEST_STORE' => $url] + array_diff_key(getenv(), ['RQ_TEST_SCRATCH' => 1]);
exit(proc_close(proc_open(array_slice($argv, 2), [STDIN, STDOUT, STDERR], $pipes, null, $env)));
