--TEST--
A getTask() loop that ends leaves what it had prefetched ready, in order and uncounted
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(range(1, 3000));

spawn(function () use ($url) {
    $queue = new Queue($url, 'jobs', lease: 3600);
    for ($i = 0; $i < 1000; $i++) {
        $queue->getTask()->confirm();
    }
})->finish();

same(['ready' => 2000], counts($queue));
$list = $queue->getTaskList(10);
same([range(1001, 1010), 1], [bodies($list), $list->getTask()->getRuns()]);
echo "ok\n";
?>
--EXPECT--
ok
