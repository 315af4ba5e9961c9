<?php

declare(strict_types=1);

use Rq\Bench\Manual;
use Rq\Bench\Runner;
use Rq\Bench\Suite;

require __DIR__ . '/vendor/autoload.php';
require __DIR__ . '/../tests/support/bootstrap.php';

const USAGE = <<<'TEXT'
    Usage: bench/run [OPTION]... [SUITE | SUITE/ROW]...
    Measures rq beside its peers. A name may hold * as a wildcard; without one, every row runs.

      --rounds=N  take the median of N rounds instead of each row's own number
      --smoke     run each row once at a small size, and fail only if its work was not done
      --save      keep the figures in bench/results and rewrite docs/performance.md
      --report    only rewrite docs/performance.md, from the figures kept
      --list      only name the rows

    TEXT;

$options = [];
$patterns = [];
foreach (array_slice($_SERVER['argv'], 1) as $argument) {
    if (preg_match('/^--(?|(rounds)=([1-9]\d*)|(smoke|save|report|list))$/', $argument, $match)) {
        $options[$match[1]] = (int) ($match[2] ?? 1);
    } elseif (str_starts_with($argument, '-')) {
        echo USAGE;
        exit($argument === '--help' ? 0 : 2);
    } else {
        $patterns[] = $argument;
    }
}

$suites = Suite::loadAll();
$selected = [];
foreach ($suites as $name => $suite) {
    $selected[$name] = $suite->select($name, $patterns ?: ['*']);
}
$selected = array_filter($selected);
if ($selected === []) {
    fwrite(STDERR, "No row has that name: see bench/run --list\n");
    exit(2);
}
if (isset($options['smoke'], $options['save'])) {
    fwrite(STDERR, "The figures of --smoke mean nothing, so they cannot be saved\n");
    exit(2);
}

if (isset($options['list'])) {
    foreach ($selected as $name => $rows) {
        foreach ($rows as $row) {
            printf("%-32s %s\n", "$name/$row->name", $row->title);
        }
    }
    exit;
}

$failures = 0;
if (!isset($options['report'])) {
    $runner = new Runner(isset($options['smoke']), $options['rounds'] ?? null, isset($options['save']));
    foreach ($selected as $name => $rows) {
        $failures += $runner->run($name, $rows);
    }
    if (isset($options['smoke'])) {
        printf("%d passed, %d failed\n", array_sum(array_map(count(...), $selected)) - $failures, $failures);
    }
}
if (isset($options['report']) || isset($options['save'])) {
    Manual::rewrite($suites);
}
exit($failures === 0 ? 0 : 1);
