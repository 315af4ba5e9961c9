--TEST--
Queues with awkward names see none of each other's tasks
--FILE--
<?php

use Rq\Message;
use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$names = ['mail', 'mail:high', 'mail:', 'Mail', 'a*', 'ab', 'a?', '{x}', 'x', '}', '{', '{}', '%7D', '导出', "a\0b", 'a'];
$names = [...$names, 'mail}:ready:0', "a\r\nb", ' ', '0', "\xE9"];
foreach ($names as $name) {
    (new Queue($url, $name))->addMessages([$name, new Message($name, delay: 3600)]);
}
foreach ($names as $name) {
    $queue = new Queue($url, $name);
    same($name, $queue->getName());
    same([$name], drain($queue));
    same(1, $queue->clear());
}
echo "ok\n";
?>
--EXPECT--
ok
