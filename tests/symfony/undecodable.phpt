--TEST--
A message that cannot be decoded is kept among the dead tasks, and the next is handled
--FILE--
<?php

use App\Step;

require __DIR__ . '/symfony.inc';

app('bus');
$queue = new Rq\Queue(redis()->url(), 'async');
$queue->addMessage(['body' => 'O:4:"Gone":0:{}']);
app('bus')->dispatch(new Step('a'));

$worker = consume('--limit=1');
check($worker->wait() !== 0);
consume('--limit=1')->finish();
same(['a'], notes());
[$dead] = $queue->list(Rq\State::Dead);
same(['body' => 'O:4:"Gone":0:{}'], $dead->body);
contains('MessageDecodingFailedException', $dead->error);
echo "ok\n";
?>
--EXPECT--
ok
