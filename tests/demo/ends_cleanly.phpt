--TEST--
The demo cleans up after Ctrl-C, and says what is wrong with its input
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

mkdir($temporary = scratch('tmp'));
$command = __DIR__ . '/../../tools/demo';
$demo = fn (string ...$words) => new Process([$command, ...$words], ['TMPDIR' => $temporary], scratch());

file_put_contents(scratch('log'), str_repeat("line\n", 1000));
$run = $demo('--redis', 'log')->waitFor('Started');
$isChild = fn ($status) => str_contains((string) @file_get_contents($status), "PPid:\t$run->pid\n");
$children = array_filter(glob('/proc/[0-9]*/status'), $isChild);
posix_kill(-$run->pid, SIGINT);
same(128 + SIGINT, $run->wait());
between(4, 6, count($children), 'workers and servers:');
same([], array_filter($children, 'file_exists'));

touch(scratch('empty'));
file_put_contents(scratch('wide'), "\xFF\xFEa\0\n\0");
$mistakes = [
    'no such file' => $demo('missing'),
    'a folder' => $demo('.'),
    'no lines' => $demo('empty'),
    'UTF-16' => $demo('wide'),
    '--help' => $demo('--wrong'),
    'refused' => $demo('--store=redis://127.0.0.1:' . free_port(), 'log'),
];
foreach ($mistakes as $reason => $run) {
    same(1, $run->wait());
    contains($reason, $run->output());
}
same([], glob("$temporary/*"));
echo "ok\n";
?>
--EXPECT--
ok
