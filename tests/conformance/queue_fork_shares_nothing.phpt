--TEST--
A forked child neither settles, hands back nor keeps alive what its parent holds
--FILE--
<?php

use Rq\LeaseLostException;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', lease: LEASE);
$queue->addMessages(['listed', 'single']);
$list = $queue->getTaskList(1);
$task = $queue->getTask();

$child = fork();
if ($child === 0) {
    same(false, $task->isHeld());
    throws(LeaseLostException::class, '', $task->confirm(...));
    throws(LeaseLostException::class, '', $list->release(...));
}
$own = new Queue($url, $child ? 'parent' : 'child');
for ($i = 0; $i < 200; $i++) {
    $own->addMessage($i);
    same([$i], drain($own));
}
$child || exit;
pcntl_waitpid($child, $status);
same([0, ['running' => 2]], [$status, counts($queue)]);
same([true, 1], [$task->confirm(), $list->confirmAll()]);

$queue->addMessage('orphaned');
spawn(function () use ($url) {
    $queue = new Queue($url, 'jobs', lease: LEASE);
    $list = $queue->getTaskList();
    if (fork() === 0) {
        ($own = new Queue($url, 'child', lease: LEASE))->addMessage('starts a keeper');
        $task = $own->getTask();
        echo "forked\n";
    }
    sleep(100);
})->waitFor('forked')->kill();
same(['orphaned'], drain($queue, 1));
echo "ok\n";
?>
--EXPECT--
ok
