--TEST--
The messenger:failed commands show, retry and remove messages
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

foreach (['a', 'b', 'c', 'd', 'e'] as $name) {
    app('bus')->dispatch(new Step($name, 'give up'));
}
consume('--limit=5')->finish();
$stamp = Symfony\Component\Messenger\Stamp\TransportMessageIdStamp::class;
$ids = array_map(fn ($envelope) => $envelope->last($stamp)->getId(), app('failed')->all());
same([5, 2, null], [count($ids), count(app('failed')->all(2)), app('failed')->find('unknown')]);
contains($ids[4], console('messenger:failed:show')->finish());
contains('App\Step', console('messenger:failed:show', $ids[0])->finish());

note('yes', 'mended');
console('messenger:failed:remove', $ids[0], '--force')->finish();
console('messenger:failed:retry', $ids[2], '--force')->finish();
same(3, app('failed')->getMessageCount());
console('messenger:failed:retry', '--force')->finish();
same(['c', 'b', 'd', 'e'], array_slice(notes(), 5));
same([[], [0, 0, 0, 0]], [app('failed')->get(), counts('failed')]);
echo "ok\n";
?>
--EXPECT--
ok
