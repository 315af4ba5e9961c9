--TEST--
A restart neither kills a long task nor waits for it
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$queue = new Rq\Queue($url = store(), 'jobs');
$queue->addMessage('long');
$app = app('echo "in {$task->getBody()}\n"; $task->getBody() === "long" && fgets(STDIN);');
$work = start($url, 'work', $app, '--processes=2', '--grace=0')->waitFor('in long');
wait_until(fn () => count($queue->getWorkers()) === 2, 'both workers');

rq(0, $url, 'restart', 'jobs');
$queue->addMessage('short');
$work->waitFor('in short')->send();
wait_until(fn () => $queue->getStats()->confirmed === 2, 'the long task to finish');
same(1, substr_count($work->output(), 'in long'));
echo "ok\n";
?>
--EXPECT--
ok
