--TEST--
A batch that is stuck in C ends its process, and its tasks come back alone and uncounted
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$queue = new Rq\Queue($url = store(), 'jobs');
$queue->addMessages(['a', 'b']);

$worker = spawn(function () use ($url) {
    (new Rq\Worker(timeout: 1))
        ->handle(new Rq\Queue($url, 'jobs', lease: 1), fn () => system('exec sleep 60 >/dev/null'), batch: 2)
        ->run();
});
same(124, $worker->wait());
contains('the batch from task', $worker->output());

foreach (['a', 'b'] as $body) {
    $list = $queue->getTaskList(2, PATIENCE);
    same([1, $body, 1], [count($list), $list->getTask()->getBody(), $list->getTask()->getAttempt()]);
    $list->confirmAll();
}
echo "ok\n";
?>
--EXPECT--
ok
