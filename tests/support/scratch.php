<?php

declare(strict_types=1);

/**
 * A path in the test's own folder, which its child processes share.
 *
 * A janitor process outlives the test, however that ends, to kill what it started and remove the folder.
 */
function scratch(string $name = ''): string
{
    static $janitor, $pipes;

    if (!getenv('RQ_TEST_SCRATCH')) {
        $folder = sys_get_temp_dir() . '/rq-' . bin2hex(random_bytes(4));
        mkdir("$folder/.processes", 0755, true);
        putenv("RQ_TEST_SCRATCH=$folder");
        $janitor = proc_open(
            ['setsid', 'bash', __DIR__ . '/janitor', (string) getmypid(), $folder],
            [['pipe', 'r'], ['null'], ['null']],
            $pipes,
        );
    }
    return rtrim(getenv('RQ_TEST_SCRATCH') . "/$name", '/');
}

/** Appends a line to a journal that all of the test's processes share. It survives a SIGKILL of the writer. */
function note(string|int|float $line, string $journal = 'journal'): void
{
    file_put_contents(scratch($journal), "$line\n", FILE_APPEND);
}

/** @return list<string> */
function notes(string $journal = 'journal'): array
{
    $lines = explode("\n", is_file(scratch($journal)) ? file_get_contents(scratch($journal)) : '');
    return array_slice($lines, 0, -1);
}

/** A free loopback port, below those that the kernel hands out. Other tests pass it over until this one ends. */
function free_port(): int
{
    static $claims = [];

    while (true) {
        $port = random_int(10_000, 19_999);
        $lock = @stream_socket_server("unix://\0rq-test-port-$port");
        if ($lock && @stream_socket_server("tcp://127.0.0.1:$port")) {
            $claims[] = $lock;
            return $port;
        }
    }
}
