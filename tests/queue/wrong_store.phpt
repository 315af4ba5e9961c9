--TEST--
A store that is down, is not Redis or holds a newer format gives an error that names the cause
--FILE--
<?php

use Rq\ConnectionException;
use Rq\Queue;
use Rq\ServerException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$port = free_port();
$ask = fn () => count(new Queue("redis://127.0.0.1:$port", 'jobs'));
$error = throws(ConnectionException::class, "127.0.0.1:$port", $ask);
contains('refused', $error->getMessage());
throws(ValueError::class, 'redis://', fn () => new Queue('mysql://127.0.0.1', 'jobs'));

$web = new Process([PHP_BINARY, '-n', '-S', "127.0.0.1:$port", '-t', scratch()]);
$web->waitFor('started');
throws(ConnectionException::class, 'Redis', $ask);

$queue = new Queue(store(), 'jobs');
$queue->addMessage('kept');
redis()->call('HSET', 'phprq:{jobs}:meta', 'format', 99);
foreach ([fn () => $queue->addMessage(1), $queue->getTask(...), $queue->clear(...), $queue->getStats(...)] as $call) {
    throws(ServerException::class, 'newer rq', $call);
}
redis()->call('HSET', 'phprq:{jobs}:meta', 'format', 1);
same(['kept'], drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
