--TEST--
A holder stopped past its lease can settle nothing, and the new holder is undisturbed
--FILE--
<?php

use Rq\LeaseLostException;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 5));
$stale = spawn(function () use ($url) {
    $queue = new Queue($url, 'jobs', lease: LEASE);
    $lists = array_map(fn () => $queue->getTaskList(1), range(1, 5));
    $tasks = array_map(fn ($list) => $list->getTask(), $lists);
    echo "holding\n";
    fgets(STDIN);
    throws(LeaseLostException::class, '', fn () => $tasks[0]->confirm());
    throws(LeaseLostException::class, '', fn () => $tasks[1]->fail('stale', retry: false));
    throws(LeaseLostException::class, '', fn () => $tasks[2]->release());
    throws(LeaseLostException::class, '', fn () => $lists[3]->confirmAll());
    throws(LeaseLostException::class, '', fn () => $lists[4]->release());
})->waitFor('holding');
$stale->freeze();

$tasks = array_map(fn () => $queue->getTaskList(1, PATIENCE)->getTask(), range(1, 5));
$stale->thaw();
$stale->send();
$stale->finish();

$stats = $queue->getStats();
same([['running' => 5], 0, 0], [counts($queue), $stats->confirmed, $stats->failed]);
same([true, true, true, true, true], array_map(fn ($task) => $task->confirm(), $tasks));
echo "ok\n";
?>
--EXPECT--
ok
