--TEST--
add stores lines as they come, in constant memory, with a progress bar on a terminal
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();
$queue = new Rq\Queue($url, 'q');

$adder = start($url, 'add', 'q');
$adder->send('first');
wait_until(fn () => count($queue) === 1, 'a line to be added while the input is open');
$adder->kill();

$file = saved('big.txt', str_repeat(str_repeat('x', 99) . "\n", 200_000));
$small = new Process(php_command('-dmemory_limit=8M', PHP_RQ, 'add', 'q', '--file', $file), ['RQ_STORE' => $url]);
same("Added 200,000 tasks to q.\n", $small->finish());
same(200_001, count($queue));

$shown = in_shell('%s', $url, ['add', 'q', '--file', saved('few.txt', "a\nb\n")], terminal: true)->finish();
contains('#] 100%  2 tasks added', $shown);
echo "ok\n";
?>
--EXPECT--
ok
