--TEST--
A job that throws waits its backoff
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
Step::dispatch('a', ['throw', 'return'], tries: 2, backoff: 1);

worker('--max-jobs=2')->finish();
same(['a 1', 'a 2'], notes());
[$first, $second] = notes('a.times');
check($second - $first >= 0.999, 'a wait of one second');
same([[], 0], [failed_jobs(), Queue::size()]);
echo "ok\n";
?>
--EXPECT--
ok
