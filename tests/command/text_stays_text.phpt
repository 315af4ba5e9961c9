--TEST--
No name, body or error can steer the terminal or break JSON and metrics
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();
$nasty = "\e[2J\e]0;title\x07\r\x9B\u{9B}\u{202E}\x7F\"\\\n导出";
$queue = new Rq\Queue($url, $nasty);
bury($queue, new Rq\Message([$nasty => $nasty, 'n' => INF], id: $nasty, group: $nasty), $nasty);

$commands = [['stats'], ['list', $nasty, 'dead'], ['show', $nasty, $nasty]];
$outputs = [rq(0, $url, 'metrics'), rq(0, $url, 'pause', $nasty), rq(3, $url, 'show', $nasty, "x$nasty")];
foreach ($commands as $words) {
    $outputs[] = rq(0, $url, ...$words);
    $outputs[] = $json = rq(0, $url, ...$words, ...['--json']);
    check(is_array(json_decode($json, true)), 'valid JSON');
}
foreach ($outputs as $output) {
    same(0, preg_match('/[^\P{Cc}\n]|\x{202E}/u', $output), $output);
}
contains('\x1B[2J\x1B]0;title\x07\r\x9B\xC2\x9B\xE2\x80\xAE\x7F"\\\n导出', $outputs[1]);
$sample = '/^(# .*|\w+\{queue="([^"\\\\]|\\\\["\\\\])*"(,state="\w+")?\} [\d.]+|)$/';
same([], preg_grep($sample, explode("\n", $outputs[0]), PREG_GREP_INVERT));

$body = rq_json($url, 'show', $nasty, $nasty)['body'];
same([['base64' => base64_encode($nasty)], 'INF'], array_values($body));
echo "ok\n";
?>
--EXPECT--
ok
