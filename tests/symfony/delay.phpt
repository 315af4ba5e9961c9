--TEST--
A delayed message waits, and is not counted meanwhile
--FILE--
<?php

use App\Step;
use Symfony\Component\Messenger\Stamp\DelayStamp;

require __DIR__ . '/symfony.inc';

$start = microtime(true);
app('bus')->dispatch(new Step('never'), [new DelayStamp(3_600_000)]);
same(0, app('async')->getMessageCount());
app('bus')->dispatch(new Step('past'), [new DelayStamp(-5)]);
app('bus')->dispatch(new Step('soon'), [new DelayStamp(700)]);

consume('--limit=2')->finish();
same([['past', 'soon'], [0, 1, 0, 0]], [notes(), counts()]);
check(notes('times')[1] >= $start + 0.699, 'the wait');
echo "ok\n";
?>
--EXPECT--
ok
