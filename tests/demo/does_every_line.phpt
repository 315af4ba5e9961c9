--TEST--
The demo does every line of a file though a worker is killed, on each store, and leaves nothing behind
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

mkdir($temporary = scratch('tmp'));
$command = __DIR__ . '/../../tools/demo';
$demo = fn (string ...$words) => new Process([$command, ...$words], ['TMPDIR' => $temporary], scratch());

$lines = "\u{FEFF}id;name\r\n\r\n1;caf\xE9\r2;\0\n" . str_repeat("twin\n", 2995) . 'no end of line';
file_put_contents(scratch('my orders.csv'), $lines);
file_put_contents(scratch('orders.gz'), gzencode($lines));
file_put_contents(scratch("one\e[2J"), "line\n");

$demos = [
    [$demo('my orders.csv'), '3,000 of 3,000 lines'],
    [$demo('--redis', 'orders.gz'), '3,000 of 3,000 lines'],
    [$demo('--store=' . redis()->url(), "one\e[2J"), '1 of 1 line,'],
];
foreach ($demos as [$run, $done]) {
    $output = $run->finish(100);
    contains('with SIGKILL', $output);
    contains($done, $output);
    check(preg_match('/Lost +0\n +Ran twice +[1-9]/', $output) === 1, $output);
    lacks("\e", $output);
}
same([], glob("$temporary/*"));
echo "ok\n";
?>
--EXPECT--
ok
