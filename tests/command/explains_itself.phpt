--TEST--
Every command has help, and a wrong command line gets a reason and an exit code
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

preg_match_all('/^  (\w+) /m', rq(0, '', '--help'), $match);
same(15, count($match[1]));
$docs = __DIR__ . '/../../docs';
$manual = file_get_contents("$docs/command.md") . file_get_contents("$docs/dashboard.md");
foreach ($match[1] as $command) {
    contains("Usage: php-rq $command", $help = rq(0, '', $command, '--help'));
    preg_match_all('/^  (--[\w-]+)/m', $help, $options);
    array_map(fn ($word) => contains($word, $manual), ["`$command", ...$options[1]]);
}

$url = store();
contains('Unknown command "stat"', rq(2, $url, 'stat'));
contains('Unknown option --wacth', rq(2, $url, 'stats', '--wacth'));
contains('ID is missing', rq(2, $url, 'show', 'mail'));
contains('--limit must be a whole number', rq(2, $url, 'list', 'mail', '--limit', '1.5'));
contains('--delay needs a value', rq(2, $url, 'add', 'mail', 'x', '--delay', '--json'));
same("php-rq: --priority must be from -100 to 100\n", rq(2, $url, 'add', 'mail', 'x', '--priority=500'));
contains('--max-time must be from', rq(2, $url, 'work', PHP_RQ, '--max-time=0'));
contains('256M', rq(2, $url, 'work', PHP_RQ, '--max-memory', '256'));
contains('"failed" is not a state', rq(2, $url, 'list', 'mail', 'failed'));
contains('--store or RQ_STORE', rq(2, '', 'stats'));
contains('no queue named "mial"', rq(3, $url, 'pause', 'mial'));
contains('no queues yet', rq(0, '', '--store', $url, 'stats'));

$absent = 'redis://user:hunter2@127.0.0.1:' . free_port();
lacks('hunter2', rq(4, $absent, 'stats') . rq(4, $absent, 'doctor') . rq(3, $url, 'stats', $absent));

$bare = new Process([PHP_BINARY, '-n', PHP_RQ, 'stats']);
same(1, $bare->wait());
contains('extension=rq', $bare->output());
echo "ok\n";
?>
--EXPECT--
ok
