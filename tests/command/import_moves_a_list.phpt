--TEST--
import moves a list in order, and leaves in it what it cannot take
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$source = new RedisServer();
$items = array_map('strval', range(1, 2500));

foreach (both_stores() as $url) {
    $source->call('RPUSH', 'old', ...$items, ...["\xFF\0"]);
    same("Moved 2,501 items from old to q.\n", rq(0, $url, 'import', 'old', 'q', '--from', $source->url()));
    same([...$items, "\xFF\0"], drain($url, 'q'));
    same(0, $source->call('DBSIZE'));
}

$url = $source->url();
$source->call('LPUSH', 'old', '{"a":1}', '2', 'not json', '4');
$output = rq(1, $url, 'import', 'old', 'q', '--oldest', 'right', '--format', 'json');
contains('Moved 2 items', $output);
contains('stays in the list: not json', $output);
same([['a' => 1], 2], drain($url, 'q'));
same(['4', 'not json'], $source->call('LRANGE', 'old', 0, -1));

rq(4, 'redis://127.0.0.1:' . free_port(), 'import', 'old', 'q', '--from', $url);
same(['4', 'not json'], $source->call('LRANGE', 'old', 0, -1));

$source->call('SET', 'word', 'x');
contains('holds a string, not a list', rq(1, $url, 'import', 'word', 'q'));
rq(3, $url, 'import', 'absent', 'q');
echo "ok\n";
?>
--EXPECT--
ok
