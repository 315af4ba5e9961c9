<?php

/**
 * Prints the scripts in this folder as C, for the build.
 *
 * A line "--include name" stands for shared/name.lua, the first time that a script meets it.
 */

declare(strict_types=1);

/**
 * @param array<string, true> $included
 * @return list<string> the file's lines, without comments
 */
function expand(string $file, array &$included): array
{
    $lines = [];
    foreach (file($file, FILE_IGNORE_NEW_LINES) ?: throw new RuntimeException("Cannot read $file") as $line) {
        $line = trim($line);
        if (preg_match('/^--include (\w+)$/', $line, $match) && !isset($included[$match[1]])) {
            $included[$match[1]] = true;
            array_push($lines, ...expand(__DIR__ . "/shared/$match[1].lua", $included));
        } elseif ($line !== '' && !str_starts_with($line, '--')) {
            $lines[] = $line;
        }
    }
    return $lines;
}

foreach (glob(__DIR__ . '/*.lua') ?: [] as $index => $file) {
    $included = [];
    $source = implode("\n", expand($file, $included));
    printf(
        "const rq_script rq_script_%s = {%d, \"%1\$s\", \"%s\", {\"%s\", %d}};\n",
        basename($file, '.lua'),
        $index,
        sha1($source),
        addcslashes($source, "\0..\37\"\\?\177..\377"),
        strlen($source),
    );
    echo "_Static_assert($index < RQ_SCRIPT_LIMIT, \"too many scripts\");\n";
}
