--TEST--
Callbacks get their messages, may use the client, and end the subscription
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;
use Rq\ServerException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$url = redis()->url();
$child = spawn(function () use ($url) {
    $client = new Client($url);
    $client->setOption(Client::OPT_PREFIX, 'app:');
    $onPattern = function (Client $client, string $pattern, string $channel, string $message) {
        $ended = [$client->punsubscribe(), $client->unsubscribe(['b', 'c'])];
        echo json_encode([$pattern, $channel, $message, ...$ended]), "\n";
    };
    same(true, $client->subscribe(['a', 'b'], function (Client $client, $channel, $message) use ($onPattern) {
        $client->unsubscribe(['a']);
        $client->psubscribe(['log.*'], $onPattern);
        echo "$channel ", bin2hex($message), ' ', $client->incr('heard'), "\n";
    }));
    throws(LogicException::class, 'out', fn () => $client->subscribe(['d'], fn () => throw new LogicException('out')));
    same(true, $client->subscribe(['e'], fn () => $client->close()));

    pcntl_async_signals(true);
    pcntl_signal(SIGTERM, fn () => $client->unsubscribe());
    same(true, $client->subscribe(['f'], fn () => fail('a message')));
    throws(ConnectionException::class, 'failed', fn () => $client->subscribe(['g'], fn () => fail('a message')));
    echo $client->get('heard'), "\n";
});

await_subscribers(redis(), 'app:a');
redis()->call('EVAL', 'redis.call("PUBLISH", "app:a", "\0\255") redis.call("PUBLISH", "app:a", "unwanted")', 0);
same('app:a 00ff 1', $child->line());
wait_until(fn () => redis()->call('PUBLISH', 'app:log.mail', 'sent'));
same('["app:log.*","app:log.mail","sent",{"app:log.*":true},{"app:b":true,"app:c":false}]', $child->line());
foreach (['app:d', 'app:e'] as $channel) {
    wait_until(fn () => redis()->call('PUBLISH', $channel, 'stop'));
}
await_subscribers(redis(), 'app:f');
$child->signal(SIGTERM);
await_subscribers(redis(), 'app:g');
redis()->call('CLIENT', 'KILL', 'TYPE', 'pubsub');
same('1', $child->line());
$child->finish();

$client = new Client($url);
same(['a' => false], $client->unsubscribe(['a']));
throws(ValueError::class, 'must not be empty', fn () => $client->subscribe([], 'strlen'));
throws(TypeError::class, 'only strings', fn () => $client->subscribe([[]], 'strlen'));
redis()->call('ACL', 'SETUSER', 'deaf', 'on', '>word', '+@all', 'resetchannels');
$client->auth(['user' => 'deaf', 'pass' => 'word']);
throws(ServerException::class, 'NOPERM', fn () => $client->subscribe(['a'], 'strlen'));
echo "ok\n";
?>
--EXPECT--
ok
