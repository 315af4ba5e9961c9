--TEST--
A file that is not ours, is read-only or is of a newer format gets a clear error and is untouched
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

mkdir($folder = scratch('stores'));
foreach (['newer', 'read-only'] as $name) {
    spawn(function () use ($folder, $name) {
        queue_in("$folder/$name")->addMessage('kept');
    })->finish();
}
sql("$folder/newer", 'PRAGMA user_version = 2');
chmod("$folder/read-only", 0444);
sql("$folder/foreign", 'CREATE TABLE keys (name)');
sql("$folder/foreign-wal", 'PRAGMA journal_mode = WAL; CREATE TABLE users (name)');
file_put_contents("$folder/text", str_repeat("a line of an older file queue\n", 500));
file_put_contents("$folder/short", "\n");

$contents = fn () => array_map(fn ($file) => "$file " . md5_file($file), glob("$folder/*"));
$before = $contents();
foreach (
    [
        'newer' => 'format 2, newer than',
        'read-only' => 'is read-only',
        'foreign' => 'is not an rq file store',
        'foreign-wal' => 'is not an rq file store',
        'text' => 'is not an rq file store',
        'short' => 'is not an rq file store',
        '' => 'it is a folder',
        'missing/' => 'it is a folder',
        'missing/queue.db' => "the folder $folder/missing does not exist",
        'text/queue.db' => "the folder $folder/text does not exist",
    ] as $name => $reason
) {
    $error = throws(Rq\Exception::class, $reason, fn () => queue_in("$folder/$name")->addMessage('new'));
    contains(rtrim("$folder/$name", '/'), $error->getMessage());
    throws(Rq\Exception::class, $reason, fn () => queue_in("$folder/$name")->getLength());
}
same($before, $contents());

// Once the cause is gone, the same process can go on.
chmod("$folder/read-only", 0644);
same(['kept'], drain(queue_in("$folder/read-only")));
mkdir("$folder/missing");
touch("$folder/empty");
foreach (['missing/queue.db', 'empty'] as $name) {
    same(true, queue_in("$folder/$name")->addMessage('new'));
}

spawn(function () use ($folder) {
    queue_in("$folder/damaged")->addMessages(range(1, 1000));
})->finish();
file_put_contents("$folder/damaged", str_pad(file_get_contents("$folder/damaged", length: 4096), 200_000, 'x'));
throws(Rq\ServerException::class, 'is damaged', fn () => queue_in("$folder/damaged")->getLength());
echo "ok\n";
?>
--EXPECT--
ok
