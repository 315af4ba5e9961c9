--TEST--
A message that kills its workers ends dead, and those prefetched with it are handled
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

$names = array_map(fn ($i) => "message $i", range(1, 300));
foreach ($names as $i => $name) {
    app('bus')->dispatch(new Step($name, $i === 150 ? 'die' : 'return'));
}

$worker = consume();
wait_until(function () use (&$worker) {
    $worker = $worker->isRunning() ? $worker : consume();

    return counts() === [0, 0, 0, 1];
});
$runs = array_count_values(notes());
same([], array_diff($names, array_keys($runs)));
same(['message 151'], array_keys(array_diff($runs, [1])));
echo "ok\n";
?>
--EXPECT--
ok
