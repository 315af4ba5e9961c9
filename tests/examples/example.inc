<?php

require __DIR__ . '/../support/bootstrap.php';

const EXAMPLES = __DIR__ . '/../../examples';

/** What a program prints under the command that the examples' README gives. */
function run_example(string $file): string
{
    return (new Process([EXAMPLES . '/run', $file]))->finish(100);
}

function show_example(string $folder): void
{
    foreach (['by-hand', 'with-rq'] as $version) {
        echo "# $version\n", run_example(EXAMPLES . "/$folder/$version.php");
    }
}
