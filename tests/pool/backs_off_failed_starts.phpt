--TEST--
When a child fails at every start, restarts back off and the error is shown
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$pool = spawn(function () {
    (new Rq\Pool(function () {
        note((string) hrtime(true));
        throw new LogicException('config.php is missing');
    }, processes: 1))->run();
});
wait_until(fn () => count(notes()) >= 5, 'five starts');
$pool->signal(SIGTERM);
$output = $pool->finish();

contains('config.php is missing', $output);
contains('exited with 255 before it took any work; the next starts in 0.4 s', $output);
$starts = notes();
foreach ([0.1, 0.2, 0.4, 0.8] as $index => $least) {
    between($least, INF, ($starts[$index + 1] - $starts[$index]) / 1e9);
}
echo "ok\n";
?>
--EXPECT--
ok
