--TEST--
A task runs once though Redis freezes for three leases under it
--FILE--
<?php

use Rq\Queue;
use Rq\Worker;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', lease: 2 * LEASE);
$queue->addMessage('long');
$start = fn () => spawn(function () use ($url) {
    (new Worker(maxTasks: 1))->handle(new Queue($url, 'jobs', lease: LEASE), function () {
        note('started');
        fgets(STDIN);
    })->run();
});
$worker = $start();
wait_until(notes(...), 'the task to start');
$rival = $start();
wait_until(fn () => redis()->info('blocked_clients'), 'the rival to wait');

redis()->freeze();
usleep(3 * LEASE * 1e6);
redis()->thaw();

stays_held($queue, 1.5 * LEASE);
$worker->send();
same('', $worker->finish());
same([['started'], []], [notes(), counts($queue)]);
echo "ok\n";
?>
--EXPECT--
ok
