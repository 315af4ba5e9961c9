--TEST--
After a deploy, restarted workers run the new code
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();
$queue = new Rq\Queue($url, 'jobs');
$deploy = function (string $release) {
    mkdir(scratch() . "/$release");
    $app = app("echo 'release $release, ' . (require __DIR__ . '/../shared.php') . PHP_EOL;", "$release/app.php");
    touch($app, 1);
    symlink($release, scratch('next'));
    rename(scratch('next'), scratch('current'));
};
$deploy('one');
touch(saved('shared.php', '<?php return "old library";'), 1);

// It starts inside the link, with an opcode cache that all children share and that never looks at a file twice.
$opcache = ['-dopcache.enable=1', '-dopcache.enable_cli=1', '-dopcache.validate_timestamps=0'];
$php = php_command(...$opcache, ...[PHP_RQ, 'work', 'app.php', '--processes=2']);
$work = new Process($php, ['RQ_STORE' => $url, 'PWD' => scratch('current')], scratch('current'));
$queue->addMessage(1);
$work->waitFor('release one, old library');
wait_until(fn () => count($queue->getWorkers()) === 2, 'both workers');
$old = $queue->getWorkers();

$deploy('two');
touch(saved('shared.php', '<?php return "new library";'), 2);
rq(0, $url, 'restart');
wait_until(fn () => substr_count($work->output(), ' started ') === 4, 'two new workers');
$queue->addMessages(range(1, 10));
wait_until(fn () => substr_count($work->output(), 'release two, new library') === 10, 'the new code to run them');
same([], array_intersect($old, $queue->getWorkers()));

$work->signal(SIGTERM);
same(1, substr_count($work->finish(), 'release one'));
echo "ok\n";
?>
--EXPECT--
ok
