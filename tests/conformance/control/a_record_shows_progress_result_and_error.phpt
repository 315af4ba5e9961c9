--TEST--
A record shows a task's state, progress, error and result
--FILE--
<?php

use Rq\{Message, Queue, State, Task, Worker};

require __DIR__ . '/../../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'exports');
$viewer = new Queue($url, 'exports');
$began = microtime(true) - 0.01;
$queue->addMessage(new Message(['uid' => 7], priority: 3, id: 'export', keep: 3600, group: 'user'));

$info = $viewer->find('export');
same(['export', State::Ready, ['uid' => 7]], [$info->id, $info->state, $info->body]);
same([3, 'user'], [$info->priority, $info->group]);
same([0, 0, null, null], [$info->attempts, $info->crashes, $info->result, $info->error]);
same([null, null, null], [$info->holder, $info->startedAt, $info->finishedAt]);
between($began, microtime(true), $info->addedAt);
throws(Error::class, 'readonly', fn () => $info->state = State::Done);

$queue->getTask()->fail(new RuntimeException('the disk is full'), delay: 3600);
$info = $viewer->find('export');
same([State::Delayed, 1], [$info->state, $info->attempts]);
contains('the disk is full', $info->error);
between($began + 3600, microtime(true) + 3600.01, $info->dueAt);
$queue->retry('export');

(new Worker(untilEmpty: true))->handle($queue, function (Task $task) use ($viewer, $began) {
    $task->setProgress(0.25);
    $info = wait_until(fn () => ($info = $viewer->find('export'))->progress === 0.25 ? $info : null, 'progress');
    same([State::Running, gethostname() . ':' . getmypid()], [$info->state, $info->holder]);
    between($began, microtime(true), $info->startedAt);
    foreach ([-0.1, 1.5, NAN] as $fraction) {
        throws(ValueError::class, 'fraction', fn () => $task->setProgress($fraction));
    }
    return ['file' => "orders\xff.csv", 'share' => 1.0];
})->run();

$info = $viewer->find('export');
same([State::Done, null, ['file' => "orders\xff.csv", 'share' => 1.0]], [$info->state, $info->body, $info->result]);
between($info->startedAt, microtime(true), $info->finishedAt);
same('export', json_decode(json_encode($info, JSON_INVALID_UTF8_SUBSTITUTE))->id);

$queue->addMessage(new Message('large', id: 'large', keep: 3600));
$queue->getTask()->confirm($result = random_bytes(300_000));
same($result, $viewer->find('large')->result);

$queue->addMessage('no record');
$task = $queue->getTask();
$task->setProgress(0.5);
same([null, true], [$viewer->find($task->getId()), $task->confirm('unkept')]);
echo "ok\n";
?>
--EXPECT--
ok
