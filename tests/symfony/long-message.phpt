--TEST--
A message that outlasts its lease is handled once
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

app('bus')->dispatch(new Step('a', 'hold'));
$workers = [consume(), consume()];

wait_until(notes(...));
sleep(3);
note('now', 'go');
wait_until(fn () => counts() === [0, 0, 0, 0]);
same(['a'], notes());
foreach ($workers as $worker) {
    $worker->signal(SIGTERM);
    $worker->finish();
}
echo "ok\n";
?>
--EXPECT--
ok
