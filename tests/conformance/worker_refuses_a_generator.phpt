--TEST--
A handler that yields is refused, since calling it would confirm tasks without running it
--FILE--
<?php

use Rq\{Queue, Task, Worker};

require __DIR__ . '/../support/bootstrap.php';

$queue = new Queue(store(), 'jobs');
throws(ValueError::class, 'must not be a generator', fn () => (new Worker())->handle($queue, fn (Task $task) => yield));
echo "ok\n";
?>
--EXPECT--
ok
