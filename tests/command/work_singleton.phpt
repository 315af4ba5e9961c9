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

chmod(scratch('php-rq-' . posix_geteuid()), 0777);
contains('a folder that only this user can open', rq(1, $url, 'work', $app, '--singleton'));
echo "ok\n";
?>
--EXPECT--
ok
