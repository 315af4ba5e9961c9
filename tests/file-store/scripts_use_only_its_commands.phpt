--TEST--
The scripts use just the commands that the file store has and that are compared with Redis
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/commands.inc';

function sorted(array $names): array
{
    sort($names);
    return array_values(array_unique($names));
}

$scripts = implode("\n", scripts());
preg_match_all("/'([A-Z]{2,})'/", $scripts, $used);
$backend = implode(array_map('file_get_contents', glob(__DIR__ . '/../../src/sqlite/*.c')));
preg_match_all('/\{"([A-Z]+)",/', $backend, $had);
same(sorted($had[1]), sorted(array_diff($used[1], ['NX', 'LIMIT', 'WITHSCORES'])));
same(sorted($had[1]), sorted([...array_keys(command_arguments()), 'TIME']));

preg_match_all('/\b(redis|struct|cjson|cmsgpack|bit)\.\w+/', $scripts, $functions);
same(['redis.call', 'redis.error_reply'], sorted($functions[0]));
echo "ok\n";
?>
--EXPECT--
ok
