--TEST--
add names a bad line, says exactly what is in, and can go on from there
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();

// Long enough to span blocks, some of which end between a CR and its LF.
$lines = array_map(fn ($n) => $n % 1000 ? "$n" : '', range(1, 120_000));
$lines[99_998] = '{"broken": ';
$output = rq(1, $url, 'add', 'q', '--file', $file = saved('tasks.jsonl', implode("\r\n", $lines)));
contains('Line 99999 is not one whole JSON value', $output);
contains('Added 99,899 tasks to q: all before line 99999. To add the rest, use --from-line 99999.', $output);

$lines[99_998] = '99999';
rq(0, $url, 'add', 'q', '--from-line', '99999', '--file', saved('tasks.jsonl', implode("\r\n", $lines)));
same(array_map('intval', array_values(array_filter($lines))), drain($url, 'q'));

$output = rq(1, $url, 'add', 'q', '--json', '--file', saved('latin.txt', "a\n\ncaf\xE9\nb\n"));
contains('Line 3 is not UTF-8 text', $output);
contains('{"added":1,"next":3}', $output);
same(['a'], drain($url, 'q'));

contains('Line 1 is longer than 64 MB', rq(1, $url, 'add', 'q', '--file', '/dev/zero'));
contains('There is no file', rq(3, $url, 'add', 'q', '--file', 'absent.txt'));

redis()->call('CONFIG', 'SET', 'maxmemory', redis()->info('used_memory') + 1_500_000);
$lines = array_map(fn ($n) => str_pad("$n", 200, '.'), range(1, 20_000));
$output = rq(1, $url, 'add', 'q', '--json', '--file', saved('big.txt', implode("\n\n", $lines)));
redis()->call('CONFIG', 'SET', 'maxmemory', 0);
lacks('messages are in', $output);
$report = json_decode(strstr($output, '{"added'), true);
between(1, 19_999, $report['added']);
same(2 * $report['added'], $report['next']);
same(array_slice($lines, 0, $report['added']), drain($url, 'q'));
echo "ok\n";
?>
--EXPECT--
ok
