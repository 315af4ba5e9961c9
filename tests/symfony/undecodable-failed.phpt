--TEST--
A failed message that cannot be decoded hides no others, is not retried, and can be removed
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

app('bus');
$failed = new Rq\Queue(redis()->url(), 'failed');
$failed->addMessage(new Rq\Message(['body' => 'junk}'], id: 'broken'));
app('bus')->dispatch(new Step('a', 'give up'));
consume('--limit=1')->finish();

$list = console('messenger:failed:show')->finish();
contains('broken', $list);
contains('App\Step', $list);
check(console('messenger:failed:retry', 'broken', '--force')->wait() !== 0);
same(['body' => 'junk}'], $failed->find('broken')->body);
console('messenger:failed:remove', 'broken', '--force')->finish();
same([null, 1], [$failed->find('broken'), count($failed)]);
echo "ok\n";
?>
--EXPECT--
ok
