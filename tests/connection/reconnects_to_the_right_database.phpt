--TEST--
After an idle close, a script flush or a restart, the next call works, on its database
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$server = new RedisServer(['requirepass' => 'secret']);
$url = "redis://:secret@127.0.0.1:$server->port";
$queue = new Rq\Queue("$url/3", 'mail');
$neighbour = new Rq\Queue($server->socketUrl('?password=secret&db=4'), 'mail');
$neighbour->addMessage('elsewhere');

$upsets = [
    fn () => null,
    fn () => $server->call('CLIENT', 'KILL', 'TYPE', 'normal'),
    fn () => $server->call('SCRIPT', 'FLUSH'),
    $server->restart(...),
];
foreach ($upsets as $index => $upset) {
    $upset();
    same(true, $queue->addMessage($index));
    $upset();
    $task = $queue->getTaskList(1)->getTask();
    $upset();
    same([$index, true], [$task->getBody(), $task->confirm()]);
    $upset();
    same(null, $queue->getTask(0.02));
}

same([0, 1], [$queue->getLength(), $neighbour->getLength()]);
same([null, true, true], [$server->info('db0'), (bool) $server->info('db3'), (bool) $server->info('db4')]);
throws(Rq\ServerException::class, 'Cannot use database 99', fn () => (new Rq\Queue("$url/99", 'mail'))->getLength());
echo "ok\n";
?>
--EXPECT--
ok
