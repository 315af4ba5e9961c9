--TEST--
A path keeps naming its file through chdir() and links, and a deleted store starts afresh
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

mkdir(scratch('a b'));
chdir(scratch('a b'));
$queue = new Rq\Queue('sqlite:queue.db', 'lines');
chdir(scratch());
$queue->addMessage('first');
same(0, (new Rq\Queue('sqlite:queue.db', 'lines'))->getLength(), 'the store of the new folder:');

symlink(scratch('a b/queue.db'), scratch('link.db'));
queue_in(scratch('link.db'))->addMessage('second');
same([scratch('link.db')], glob(scratch('link.db*')));
same(['first', 'second'], drain(queue_in(scratch('a b/queue.db'))));

foreach (['', '*'] as $i => $others) {
    $path = scratch("deleted$i.db");
    queue_in($path)->addMessage('old');
    array_map('unlink', glob("$path$others"));
    spawn(function () use ($path) {
        queue_in($path)->addMessage('theirs');
    })->finish();
    queue_in($path)->addMessage('ours');
    same('["theirs","ours"]', spawn(function () use ($path) {
        echo json_encode(drain(queue_in($path)));
    })->finish());
}

spawn(function () {
    $inside = scratch('a b');
    queue_in(scratch('outside.db'))->getLength();
    ini_set('open_basedir', $inside);
    same(true, queue_in("$inside/queue.db")->addMessage('allowed'));
    throws(ValueError::class, 'outside open_basedir', fn () => queue_in(dirname($inside) . '/outside.db'));
    throws(ValueError::class, 'outside open_basedir', fn () => queue_in("$inside/../new.db"));
})->finish();
echo "ok\n";
?>
--EXPECT--
ok
