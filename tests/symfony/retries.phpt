--TEST--
A message with three tries that always throws runs three times, then reaches the failure transport
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

app('bus')->dispatch(new Step('a', 'throw'));

consume('--limit=3')->finish();
same(['a', 'a', 'a'], notes());
check(notes('times')[2] - notes('times')[0] >= 0.17, 'two delays');
same([[0, 0, 0, 0], [1, 0, 0, 0]], [counts(), counts('failed')]);
contains('the handler broke', console('messenger:failed:show')->finish());

note('yes', 'mended');
console('messenger:consume', 'failed', '--limit=1')->finish();
same([4, [0, 0, 0, 0]], [count(notes()), counts('failed')]);
echo "ok\n";
?>
--EXPECT--
ok
