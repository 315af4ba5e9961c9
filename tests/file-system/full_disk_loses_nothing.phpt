--TEST--
On a full disk an add throws and leaves nothing, and all goes on once there is room
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../file-store/file.inc';

mkdir($folder = scratch('disk'));
spawn(function () use ($folder) {
    $run = fn (...$command) => (new Process($command))->finish();
    $run('mount', '-t', 'tmpfs', '-o', 'size=3m', 'tmpfs', $folder);
    $queue = queue_in($path = "$folder/queue.db");

    $returned = [];
    for ($i = $refusals = 0; $refusals < 20; $i++) {
        try {
            $queue->addMessage($body = str_pad("$i", $i % 5 * 5000));
            $returned[] = $body;
        } catch (Rq\ServerException $error) {
            contains('is full', $error->getMessage());
            $refusals++;
        }
    }
    between(20, 1000, count($returned));
    same(count($returned), $queue->getLength());

    @file_put_contents("$folder/rest", str_repeat('x', 3 << 20));
    throws(Rq\ServerException::class, 'is full', fn () => queue_in("$folder/new.db")->addMessage('x'));

    $run('mount', '-o', 'remount,size=64m', $folder);
    check_whole($path);
    $queue->addMessage('after');
    same([...$returned, 'after'], drain($queue));
    same(true, queue_in("$folder/new.db")->addMessage('x'));

    $run('mount', '--bind', '-o', 'ro', $folder, $folder);
    throws(Rq\ServerException::class, 'Read-only file system', fn () => queue_in("$folder/other.db")->addMessage('x'));
}, wrapper: ['unshare', '--mount'])->finish();
echo "ok\n";
?>
--EXPECT--
ok
