--TEST--
add gives the same tasks however a file was saved
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();
$clean = "one\n0\n导出 é\n";
$forms = [
    $clean,
    "\xEF\xBB\xBF$clean",
    strtr($clean, ["\n" => "\r\n"]),
    strtr($clean, "\n", "\r"),
    rtrim($clean),
    "\n \t\none\r\n\r\n\xEF\xBB\xBF0\n\u{A0}\n导出 é\n\n\x1A",
    "\xFF\xFE" . iconv('UTF-8', 'UTF-16LE', strtr($clean, ["\n" => "\r\n"])),
    "\xFE\xFF" . iconv('UTF-8', 'UTF-16BE', $clean),
    "one\n0  \n导出 é ",
];
foreach ($forms as $index => $bytes) {
    same("Added 3 tasks to q.\n", rq(0, $url, 'add', 'q', '--file', saved('lines.txt', $bytes)), "form $index");
    same(['one', '0', '导出 é'], drain($url, 'q'), "form $index");
}

in_shell('cat ' . saved('piped', $forms[6]) . ' | %s', $url, ['add', 'q'])->finish();
same(['one', '0', '导出 é'], drain($url, 'q'));

rq(0, $url, 'add', 'q', '--encoding', 'windows-1252', '--file', saved('latin.txt', "caf\xE9\n"));
same(['café'], drain($url, 'q'));

$json = "\xEF\xBB\xBF{\"a\": [1, 1.0]}\r\n\r\nnull\r\n\"x\\ny\"\r\n12345678901234567890";
same(['added' => 4], rq_json($url, 'add', 'q', '--file', saved('tasks.JSONL', $json)));
same([['a' => [1, 1.0]], null, "x\ny", '12345678901234567890'], drain($url, 'q'));

same(['added' => 0], rq_json($url, 'add', 'q', '--file', saved('empty.txt', '')));
echo "ok\n";
?>
--EXPECT--
ok
