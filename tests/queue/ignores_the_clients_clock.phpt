--TEST--
A client whose clock is hours off changes no delay and no lease
--FILE--
<?php

use Rq\Message;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs', lease: LEASE);
$queue->addMessages(['-5h', '+5h']);
$env = ['FAKETIME_DONT_FAKE_MONOTONIC' => '1', 'LD_PRELOAD' => preloading()];
$clients = [];
foreach (['-5h', '+5h'] as $offset) {
    $clients[] = spawn(function () use ($url) {
        $queue = new Queue($url, 'jobs', lease: LEASE);
        $list = $queue->getTaskList(1);
        $queue->addMessage(new Message('in an hour', 3600));
        echo time(), "\n";
        fgets(STDIN);
        same([0, null], [$queue->repairTaskLists(3600), $queue->getTask()]);
        same(1, $list->confirmAll());
    }, env: $env, wrapper: ['faketime', '-m', '-f', $offset]);
    between(4.9 * 3600, 5.1 * 3600, abs(end($clients)->line() - time()));
}

stays_held($queue);
foreach ($clients as $client) {
    $client->send();
    $client->finish();
}
same(['delayed' => 2], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
