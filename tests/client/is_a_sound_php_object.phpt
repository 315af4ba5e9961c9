--TEST--
Client withstands subclasses, reentry, cycles, Fibers, forks and fatal errors
--FILE--
<?php

use Rq\Client;
use Rq\Ssdb;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$url = redis()->url();

class Counting extends Client
{
    public int $reads = 0;
    public ?object $self = null;

    public function __construct()
    {
    }

    public function get(string $key): static|string|false
    {
        $this->reads++;
        return parent::get($key);
    }
}

$client = new Counting();
foreach (['ping', 'multi', 'getHost'] as $method) {
    throws(Error::class, 'no server yet', fn () => $client->$method());
}
throws(Error::class, 'no server yet', fn () => new Ssdb($client));
same([true, false], [$client->close(), $client->isConnected()]);
$client->connect('127.0.0.1', redis()->port);
same([[true, 'v'], 1], [$client->multi()->set('key', 'v')->get('key')->exec(), $client->reads]);
contains('[reads] => 1', print_r($client, true));
throws(Error::class, 'clone', fn () => clone $client);
throws(Exception::class, 'not allowed', fn () => serialize($client));

$client->self = $client;
$weak = WeakReference::create($client);
$client = new Client($url);
gc_collect_cycles();
same(null, $weak->get());

$client->multi()->set('key', 'dropped');
$client->__construct("$url/1");
same([false, 1], [$client->get('key'), $client->getDBNum()]);

// Converting an argument, and a warning, can each run code that uses the client.
$key = new class ($client, $url) {
    public function __construct(private Client $client, private string $url)
    {
    }

    public function __toString(): string
    {
        $this->client->__construct($this->url);
        return $this->client->echo('key');
    }
};
same(1, $client->exists('missing', $key));
set_error_handler(fn () => same('v', $client->get('key')));
same([false, 'v'], $client->pipeline()->incr('key')->get('key')->exec());
restore_error_handler();

// A Fiber is left suspended in a callback that refers to both it and the client.
$publisher = spawn(function () use ($url) {
    wait_until(fn () => (new Client($url))->publish('news', 'hello'));
});
$listener = new Client($url);
$fiber = new Fiber(fn () => $listener->subscribe(['news'], fn ($client, $channel, $text) => Fiber::suspend($text)));
same('hello', $fiber->start());
same('v', $listener->get('key'));
$weak = WeakReference::create($listener);
unset($fiber, $listener);
gc_collect_cycles();
same(null, $weak->get());
await_subscribers(redis(), 'news', 0);
$publisher->finish();

same("own connection\nunharmed\n", spawn(function () use ($url) {
    $client = new Client(['host' => $url, 'persistent' => true]);
    $id = $client->client('id');
    if (!pcntl_fork()) {
        exit($client->client('id') === $id ? "shared\n" : "own connection\n");
    }
    pcntl_wait($status);
    echo $client->client('id') === $id ? "unharmed\n" : "closed\n";
})->finish());

redis()->call('RPUSH', 'huge', 'before', str_repeat('x', 10_000_000), 'after');
$dying = spawn(function () use ($url) {
    $client = new Client($url);
    register_shutdown_function(function () use ($client) {
        ini_set('memory_limit', '-1');
        echo 'at shutdown: ', $client->get('key'), ', runs: ', $client->get('runs');
    });
    $client->pipeline()->incr('runs')->lrange('huge', 0, -1)->exec();
}, ['memory_limit' => '8M']);
same(255, $dying->wait());
contains('at shutdown: v, runs: 1', $dying->output());

$dying = spawn(function () use ($url) {
    $client = new Client($url);
    register_shutdown_function(fn () => print('at shutdown: ' . $client->get('key')));
    pcntl_async_signals(true);
    pcntl_signal(SIGUSR1, fn () => eval('function strlen() {}'));
    $client->pipeline()->blPop('none', 0)->echo('stale')->exec();
});
wait_until(fn () => redis()->info('blocked_clients') === '1');
$dying->signal(SIGUSR1);
same(255, $dying->wait());
contains('at shutdown: v', $dying->output());

$work = function () use ($client) {
    @$client->pipeline()->hMset('hash', ['a' => 1.5])->hMget('hash', ['a', 'bb'])->incr('hash')->info('cpu')->exec();
    $client->hscan('hash', $iterator);
    new Client(['password' => 'word', 'ssl' => ['cafile' => 'ca.pem']]);
};
$work();
$before = memory_get_usage();
for ($i = 0; $i < 200; $i++) {
    $work();
}
between(-1000, 1000, memory_get_usage() - $before, 'bytes kept');
echo "ok\n";
?>
--EXPECT--
ok
