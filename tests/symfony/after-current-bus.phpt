--TEST--
A message held until its handler succeeds is sent only then
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

app('bus')->dispatch(new Step('a', 'dispatch and give up'));
app('bus')->dispatch(new Step('b', 'dispatch'));

consume('--limit=3')->finish();
same([['a', 'b', 'after b'], [0, 0, 0, 0]], [notes(), counts()]);
echo "ok\n";
?>
--EXPECT--
ok
