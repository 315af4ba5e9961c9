--TEST--
With the wait option a worker is woken by a message
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

app('bus');
$worker = console('messenger:consume', 'waiting', '--sleep=600', '--limit=1');
wait_until(fn () => redis()->info('blocked_clients') === '1');
app('bus')->dispatch(new Step('a'));

$worker->finish();
same(['a'], notes());
echo "ok\n";
?>
--EXPECT--
ok
