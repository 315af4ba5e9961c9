--TEST--
stopWorkers() ends the workers now on the queue after their task, and no others
--FILE--
<?php

use Rq\{Queue, Task, Worker};

require __DIR__ . '/../../support/bootstrap.php';

$url = store();
$queue = new Queue($url, 'mail');
$start = function ($name) use ($url) {
    return spawn(function () use ($url, $name) {
        echo (new Worker())->handle(new Queue($url, $name), function (Task $task) {
            echo "busy\n";
            fgets(STDIN);
        })->run(), " handled\n";
    });
};
$queue->addMessage('first');
$busy = $start('mail')->waitFor('busy');
[$idle, $elsewhere] = [$start('mail'), $start('other')];
$other = new Queue($url, 'other');
wait_until(fn () => $queue->getStats()->workers === 2 && $other->getStats()->workers === 1, 'the workers');

$queue->stopWorkers();
$queue->addMessage('second');
same("0 handled\n", $idle->finish());
$busy->send();
same("busy\n1 handled\n", $busy->finish());
same([1, 1], [$queue->getStats()->confirmed, count($queue)]);

$start('mail')->waitFor('busy');
$other->addMessage('still served');
$elsewhere->waitFor('busy');
echo "ok\n";
?>
--EXPECT--
ok
