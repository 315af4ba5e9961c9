--TEST--
Caching, queueing, counting, ranking, locking and subscribing print the same under both clients
--FILE--
<?php

use Rq\Client;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

/** Written for phpredis, with method names in the cases that such programs use. */
function patterns(object $redis, int $port): void
{
    $redis->connect('127.0.0.1', $port);
    $redis->set('profile', json_encode(['name' => 'job', 'age' => '30']));
    $redis->expire('profile', 30);
    print_r(json_decode($redis->get('profile'))->age);
    $redis->hSet('profile', 'sites', json_encode(['example.com']));
    var_dump(json_decode($redis->hGet('profile', 'sites')));

    $redis->connect('127.0.0.1', $port);
    foreach (['Job', 'Tom', 'John'] as $i => $name) {
        $redis->rpush('people', json_encode(['uid' => $i, 'name' => $name]));
    }
    print_r($redis->lrange('people', 0, -1));
    $redis->lpop('people');
    print_r($redis->lrange('people', 0, -1));

    $redis->set('comments', 0);
    var_dump($redis->INCR('comments'), $redis->INCR('comments'), $redis->get('comments'));

    foreach (['Tom' => '50', 'John' => '70', 'Job' => '30', 'LiMing' => '100'] as $name => $score) {
        $redis->zadd('scores', $score, json_encode(['name' => $name]));
    }
    var_dump($redis->ZREVRANGE('scores', 0, -1, true), $redis->ZRANGE('scores', 0, -1, true));

    var_dump($redis->setnx('lock', 1234), $redis->setnx('lock', 5678), $redis->get('lock'), $redis->del('lock'));

    $redis->set('age', 10);
    $redis->watch('age');
    $redis->multi();
    $redis->set('age', 30);
    $redis->set('age', 20);
    var_dump($redis->exec(), $redis->get('age'));

    ini_set('default_socket_timeout', -1);
    $redis->connect('127.0.0.1', $port);
    var_dump($redis->publish('news', 'unheard'), $redis->close());
    $redis->connect('127.0.0.1', $port);
    $redis->subscribe(['news'], 'on_message');
}

function on_message(object $redis, string $channel, string $message): void
{
    print_r(['channel' => $channel, 'message' => $message]);
    echo "end\n";
}

if (isset($argv[1])) {
    patterns(new $argv[1](), (int) $argv[2]);
}

function printed(string $class): string
{
    redis()->call('FLUSHALL');
    await_subscribers(redis(), 'news', 0);
    $port = redis()->port;
    $process = new Process(php_command('-dlog_errors=0', '-ddisplay_errors=1', __FILE__, $class, "$port"));
    await_subscribers(redis(), 'news');
    redis()->call('PUBLISH', 'news', 'heard');
    $process->waitFor("end\n")->kill();
    return $process->output();
}

$warning = '/\nWarning: Rq.Client::h[GS]et\(\): WRONGTYPE .*\n/';
$ours = preg_replace($warning, '', printed(Client::class), count: $warnings);
same(2, $warnings);
contains('[message] => heard', $ours);
same(printed(Redis::class), $ours);
echo "ok\n";
?>
--EXPECT--
ok
