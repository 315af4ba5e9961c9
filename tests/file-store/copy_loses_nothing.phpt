--TEST--
No add is lost when a process copies the files that it has open
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

$path = scratch('queue.db');
$writer = spawn(function () use ($path) {
    $queue = queue_in($path);
    $queue->addMessage('before');
    foreach (glob("$path*") as $file) {
        copy($file, scratch('copy-' . basename($file)));
    }
    echo "copied\n";
    fgets(STDIN);
    $queue->addMessage('after');
    echo "added\n";
    fgets(STDIN);
})->waitFor('copied');

spawn(function () use ($path) {
    queue_in($path)->addMessage('visitor');
})->finish();
check_whole($path);
$writer->send();
$writer->waitFor('added')->kill();

same(['before', 'visitor', 'after'], drain(queue_in($path)));
same(['before'], drain(queue_in(scratch('copy-queue.db'))));
check_whole($path);
echo "ok\n";
?>
--EXPECT--
ok
