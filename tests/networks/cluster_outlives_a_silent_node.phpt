--TEST--
A frozen node of a Cluster costs no lease or lock on the others, and their queues go on
--FILE--
<?php

use Rq\{Lock, Queue, Task, Worker};

require __DIR__ . '/follow.inc';

$cluster = new Cluster(replicated: false, timeoutMs: 120_000);
$spared = [$cluster->owner($cluster->slot('locks')), $cluster->owner($cluster->slot('slow'))];
$frozen = current(array_filter($cluster->primaries(), fn ($node) => !in_array($node, $spared, true)));
$on = fn (bool $isFrozen) => current(array_filter(
    range('a', 'z'),
    fn ($name) => ($cluster->owner($cluster->slot($name)) === $frozen) === $isFrozen,
));
[$lost, $healthy] = [$on(true), $on(false)];

// The keeper's call to the frozen node outlasts the test.
$url = $cluster->url('?timeout=100');
(new Queue($url, $lost))->addMessage('doomed');
(new Queue($url, 'slow'))->addMessage('held');
$holder = spawn(function () use ($url, $lost) {
    $doomed = (new Queue($url, $lost, lease: 0.3))->getTaskList(1);
    $task = (new Queue($url, 'slow', lease: 2))->getTaskList(1)->getTask();
    $lock = new Lock($url, 'slow', ttl: 2);
    same(true, $lock->acquire());
    echo "holding\n";
    fgets(STDIN);
    same([true, true], [$task->confirm(), $lock->release()]);
    echo "kept\n";
    fgets(STDIN);
})->waitFor('holding');

$hurried = $cluster->url('?timeout=2');
$worker = spawn(function () use ($hurried, $lost, $healthy) {
    (new Worker(onError: fn (Throwable $error) => print "{$error->getMessage()}\n"))
        ->handle(new Queue($hurried, $lost), fn () => null)
        ->handle(new Queue($hurried, $healthy), fn (Task $task) => [usleep(20_000), print "got {$task->getBody()}\n"])
        ->run();
});
$queue = new Queue($url, $healthy);
$queue->addMessage('before');
$worker->waitFor('got before');
[$rivalQueue, $rivalLock] = [new Queue($url, 'slow'), new Lock($url, 'slow')];

$frozen->freeze();
same(null, $rivalQueue->getTask(4));
same(false, $rivalLock->acquire());
$holder->send();
$holder->waitFor('kept');

$queue->addMessages(array_fill(0, 3000, 'backlog'));
$worker->waitFor('timed out after 0.25 s');
$queue->clear();
$queue->addMessage('meanwhile');
$worker->waitFor('got meanwhile');

$frozen->thaw();
(new Queue($url, $lost))->addMessage('after');
wait_until(fn () => (new Queue($url, $lost))->getLength() === 0, 'the thawed queue to be served');
echo "ok\n";
?>
--EXPECT--
ok
