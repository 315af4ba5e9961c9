--TEST--
WithoutOverlapping holds for as long as its job runs, and no longer than its worker lives
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Queue\Middleware\WithoutOverlapping;
use Illuminate\Support\Facades\Cache;

require __DIR__ . '/laravel.inc';

boot_laravel();
$step = fn (...$arguments) => (new Step(...$arguments))->through([(new WithoutOverlapping('account'))->dontRelease()]);
$lock = Cache::lock((new WithoutOverlapping('account'))->getLockKey(new Step('any')));

dispatch($step('a', ['hold']));
$holder = worker('--once');
wait_for_note('a 1');
sleep(8);
dispatch($step('b'));
drain();
same(['a 1'], notes());

$holder->kill();
check($lock->block(PATIENCE));
echo "ok\n";
?>
--EXPECT--
ok
