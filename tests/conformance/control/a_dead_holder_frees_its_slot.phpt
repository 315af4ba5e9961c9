--TEST--
A dead holder does not use up a concurrency limit for good
--FILE--
<?php

use Rq\{Queue};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/tasks.inc';

$url = store();
$queue = new Queue($url, 'api');
$queue->limit(concurrency: 1);
$queue->addMessages(['first', 'second']);
crash_on_next($url, 'api');

$list = $queue->getTaskList(10, PATIENCE);
same([1, 'first'], [count($list), $list->getTask()->getBody()]);
$list->confirmAll();
same(['second'], take_all($queue));
echo "ok\n";
?>
--EXPECT--
ok
