--TEST--
A forked child or a program neither shares, closes nor keeps the sockets
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

function sockets(string $listing): array
{
    preg_match_all('/socket:\[\d+\]/', $listing, $match);
    return $match[0];
}
$own = fn () => sockets(implode(' ', array_map(fn ($fd) => @readlink($fd), glob('/proc/self/fd/*'))));

$url = redis()->url();
$others = $own();
$queue = new Rq\Queue($url, 'mail');
$client = new Rq\Client($url);
$id = $client->rawCommand('CLIENT', 'ID');
wait_until(fn () => !$queue->getTask(0.05) && count($own()) >= count($others) + 3, 'scripts, waits and the Client');
$ours = array_diff($own(), $others);

same([], array_values(array_intersect($ours, sockets(shell_exec('ls -l /proc/self/fd/')))));

$children = [];
for ($child = 0; $child < 3; $child++) {
    if (!$children[] = pcntl_fork()) {
        same([], array_values(array_intersect($ours, $own())));
        check($client->rawCommand('CLIENT', 'ID') !== $id, 'a connection of its own');
        for ($i = 0; $i < 200; $i++) {
            same(true, $queue->addMessage($i));
            same("$child $i", $client->rawCommand('ECHO', "$child $i"));
        }
        exit(0);
    }
}
for ($i = 0; $i < 200; $i++) {
    same(true, $queue->addMessage($i));
}
foreach ($children as $pid) {
    pcntl_waitpid($pid, $status);
    same(0, $status);
}

same(800, $queue->getLength());
same($id, $client->rawCommand('CLIENT', 'ID'));
same([], array_values(array_diff($ours, $own())));
echo "ok\n";
?>
--EXPECT--
ok
