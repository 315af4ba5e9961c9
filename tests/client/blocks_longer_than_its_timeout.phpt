--TEST--
A blocking command outlasts the read timeout, lets signal handlers run, and notices silence
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$url = redis()->url('?timeout=1');
$waiters = [
    spawn(fn () => print(json_encode((new Client($url))->blPop('none', 1.5)))),
    spawn(fn () => print(json_encode((new Client($url))->pipeline()->ping()->brpoplpush('none', 'b', 1.5)->exec()))),
    spawn(fn () => print(json_encode((new Client($url))->xRead('BLOCK', 1500, 'STREAMS', 'none', '$')))),
];
$endless = spawn(fn () => print(json_encode((new Client($url))->brPop(['late'], 0))));
same(['[]', '[true,false]', '[]'], array_map(fn ($waiter) => $waiter->finish(), $waiters));
redis()->call('RPUSH', 'late', 'item');
same('["late","item"]', $endless->finish());

$child = spawn(function () use ($url) {
    $client = new Client($url);
    pcntl_async_signals(true);
    $handlers = [
        fn () => throws(Error::class, 'can only close()', fn () => $client->ping()) && print("refused\n"),
        fn () => throw new LogicException('from the handler'),
        fn () => $client->close(),
    ];
    pcntl_signal(SIGUSR1, function () use (&$handlers) {
        array_shift($handlers)();
    });
    throws(LogicException::class, 'from the handler', fn () => $client->blPop('none', 0));
    echo "thrown\n";
    throws(ConnectionException::class, 'closed while it waited', fn () => $client->brPop('none', 0));
    echo $client->echo("usable\n");
});
foreach (['refused' => 'blpop', 'thrown' => 'blpop', 'usable' => 'brpop'] as $line => $command) {
    wait_until(fn () => str_contains(redis()->call('CLIENT', 'LIST'), "cmd=$command"), 'the wait');
    $child->signal(SIGUSR1);
    same($line, $child->line());
}
$child->finish();

$proxy = new Proxy(redis());
$client = new Client($proxy->url('?timeout=0.2'));
$proxy->swallowReply('BLPOP');
throws(ConnectionException::class, 'timed out', fn () => $client->blPop('none', 0.1));
echo "ok\n";
?>
--EXPECT--
ok
