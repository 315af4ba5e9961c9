--TEST--
messenger:consume handles messages in order, and messenger:stats counts those left
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

$names = [...array_map(fn ($i) => "message $i", range(1, 200)), "bytes \xff\0'\\"];
foreach ($names as $name) {
    app('bus')->dispatch(new Step($name));
}

consume('--limit=150')->finish();
same([51, 0, 0, 0], counts());
check((bool) preg_match('/async\s+51\s/', console('messenger:stats')->finish()));
consume('--limit=51')->finish();
same([$names, [0, 0, 0, 0]], [notes(), counts()]);
echo "ok\n";
?>
--EXPECT--
ok
