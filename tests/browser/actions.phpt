--TEST--
The buttons pause, resume, retry and remove, and markup stays text
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/browser.inc';

$markup = '<img src=x onerror="throw 1"></script>\'&amp;/#?' . str_repeat('w', 80);
foreach (both_stores() as $url) {
    $queue = new Rq\Queue($url, $markup);
    bury($queue, new Rq\Message("hostile $markup", id: $markup), $markup);
    bury($queue, 'unwanted', 'Failed');
    bury($queue, 'spared', 'Failed');
    $queue->addMessages(['plain', new Rq\Message('soon', 3600, id: 'soon'), new Rq\Message('never', 3600)]);

    browse($url, 'actions', $markup);

    $stats = $queue->getStats();
    same([0, 0, false], [$stats->dead, $stats->delayed, $stats->paused]);
    same(['plain', "hostile $markup", 'spared', 'soon'], drain($url, $markup));
}
echo "ok\n";
?>
--EXPECT--
ok
