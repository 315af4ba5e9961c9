<?php

declare(strict_types=1);

namespace Chaos;

// The program behind tools/chaos, which describes the options.

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../conformance/leftovers.inc';

spl_autoload_register(fn (string $class) => require __DIR__ . '/' . substr($class, strlen('Chaos\\')) . '.php');
ini_set('memory_limit', '-1');
gc_disable();

$options = ['tasks' => 1_000_000, 'faults' => 400, 'workers' => 8, 'seed' => random_int(1, 999_999)];
$controlled = false;
$kind = 'redis';
foreach (array_slice($argv, 1) as $argument) {
    [$name, $value] = explode('=', ltrim($argument, '-'), 2) + [1 => ''];
    match (true) {
        $argument === '--control' => $controlled = true,
        $name === 'store' && $value && is_file(__DIR__ . '/' . ucfirst($value) . 'Store.php') => $kind = $value,
        isset($options[$name]) && ctype_digit($value) && $value > 0 => $options[$name] = (int) $value,
        default => fail("cannot use the argument $argument; see tools/chaos --help"),
    };
}
['tasks' => $tasks, 'faults' => $faults, 'workers' => $workers, 'seed' => $seed] = $options;
echo "chaos      --store=$kind --tasks=$tasks --faults=$faults --workers=$workers --seed=$seed";
echo $controlled ? " --control\n" : "\n";

mt_srand($seed);
$began = microtime(true);
$store = new ('Chaos\\' . ucfirst($kind) . 'Store')();
$workload = $controlled ? new ControlledWorkload($store->url(), $seed) : new Workload($store->url(), $seed);
$storm = new Storm($store, $workload, $workers);
$storm->rage($tasks, $faults);
vprintf("faults     %d kills, %d stops, %d cut-offs and %d outages", $storm->faults);
printf(" in %.0f s\n", microtime(true) - $began);

$audit = new Audit($storm->hands);
$audit->checkNoneLost($workload);
$audit->checkRepeats();
$workload->audit($audit->runs);
same([], leftovers($store->url()), 'keys left behind:');
echo "keys       none left but the few small ones\n";
