--TEST--
With --singleton a second work exits quietly, until the first is gone
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

putenv('TMPDIR=' . scratch());
$queue = new Rq\Queue($url = store(), 'jobs');
$queue->addMessage('long');
$app = app('echo "holding\n"; fgets(STDIN);');

$first = start($url, 'work', $app, '--singleton')->waitFor('holding');
same('', rq(0, $url, 'work', $app, '--singleton'));
start($url, 'work', app('', 'other.php'), '--singleton')->waitFor('started');
start(store(), 'work', $app, '--singleton')->waitFor('started');

// The orphan is still inside its task, and does not keep a new supervisor out.
$first->kill();
start($url, 'work', $app, '--singleton')->waitFor('started');
echo "ok\n";
?>
--EXPECT--
ok
