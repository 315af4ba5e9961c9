--TEST--
Random operations do to a queue what they do to a plain PHP model of it
--FILE--
<?php

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/QueueModel.inc';
require __DIR__ . '/ModelRun.inc';
require __DIR__ . '/../leftovers.inc';

// RQ_TEST_SEED=1-500 goes through other seeds.
$seeds = explode('-', getenv('RQ_TEST_SEED') ?: '1-5');
foreach (range((int) $seeds[0], (int) end($seeds)) as $seed) {
    (new ModelRun(store(), $seed))->run(300);
}
echo "ok\n";
?>
--EXPECT--
ok
