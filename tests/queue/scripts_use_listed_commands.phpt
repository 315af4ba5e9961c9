--TEST--
The scripts use stock Lua and only the commands that docs/format.md lists
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$page = file_get_contents(__DIR__ . '/../../docs/format.md');
check(preg_match('/^#+ [^\n]*commands[^\n]*\n(.*?)(?=^#|\z)/msi', $page, $section) === 1, 'that a section lists them');

// A command may reach call() through a variable, so every quoted word that Redis knows as one counts.
$known = array_map(fn ($command) => strtoupper($command[0]), redis()->call('COMMAND'));
$commandsIn = function (string $pattern, string $text) use ($known) {
    preg_match_all($pattern, $text, $words);
    return array_intersect($known, $words[1]);
};

$source = implode("\n", scripts());
$used = $commandsIn('/[\'"]([A-Z]+)[\'"]/', $source);
check(in_array('RPUSH', $used), 'that the scripts were read');
same([], array_diff($used, $commandsIn('/`([A-Z]+)\b/', $section[1])), 'unlisted commands:');
same(0, preg_match('/\bp?call\([\'"][A-Z]*[a-z]/', $source), 'commands not in capitals:');
same(0, preg_match('/\b(struct|cjson|cmsgpack|bit)\./', $source), 'uses of what only Redis adds to Lua:');
echo "ok\n";
?>
--EXPECT--
ok
