<?php

require __DIR__ . '/../dashboard/http.inc';

/** Runs a scenario against a new dashboard on the store. */
function browse(string $url, string $scenario, string ...$arguments): void
{
    [$port, $token] = dashboard($url);
    $link = "http://127.0.0.1:$port/#token=$token";
    (new Process(['node', __DIR__ . "/$scenario.js", $link, ...$arguments]))->finish(100);
}
