--TEST--
clear and remove ask on a terminal, and need --yes elsewhere
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();
$queue = new Rq\Queue($url, 'mail');
$queue->addMessages(['a', new Rq\Message('b', id: 'b')]);

contains('remove 2 ready, 0 delayed, 0 blocked tasks from mail. Add --yes', rq(2, $url, 'clear', 'mail'));
contains('Add --yes', rq(2, $url, 'remove', 'mail', 'b'));
same(2, count($queue));

foreach (['' => [1, 2], 'no' => [1, 2], 'y' => [0, 0]] as $answer => $outcome) {
    $clear = in_shell('%s', $url, ['clear', 'mail'], terminal: true)->waitFor('[y/N]');
    $clear->send($answer);
    same($outcome, [$clear->wait(), count($queue)], "after '$answer'");
}
echo "ok\n";
?>
--EXPECT--
ok
