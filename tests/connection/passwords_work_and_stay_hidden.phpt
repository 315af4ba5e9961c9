--TEST--
Passwords and ACL users work, and show in no message, dump or trace
--FILE--
<?php

require __DIR__ . '/mock.inc';

ini_set('zend.exception_ignore_args', '0');
ini_set('zend.exception_string_param_max_len', '1000');

$password = 'hunter2@/%:?&#+';
$escaped = rawurlencode($password);
$server = new RedisServer(['requirepass' => $password]);
$server->call('ACL', 'SETUSER', 'app@shop', 'on', ">$password!", '~*', '+@all');
$server->call('ACL', 'SETUSER', 'guest', 'on', 'nopass', '~*', '+@all');
$host = "127.0.0.1:$server->port";

$urls = [
    "redis://:$escaped@$host",
    "redis://$escaped@$host",
    "redis://default:$escaped@$host",
    "redis://app%40shop:$escaped!@$host",
    "redis://guest:@$host",
    "redis://$host?user=app%40shop&password=$escaped!",
    "unix://:$escaped@$server->socket",
    "unix://$server->socket?password=$escaped",
];
foreach ($urls as $index => $url) {
    $queue = new Rq\Queue($url, 'mail');
    $queue->addMessage($index);
    same($index + 1, $queue->getLength());
    $objects = [$queue, new Rq\Lock($url, 'x'), new Rq\SharedDeque($url, 'x'), new Rq\Client($url)];
    ob_start();
    var_dump($objects, array_map(fn ($object) => (array) $object, $objects), var_export($objects, true));
    lacks('hunter2', ob_get_clean());
}

$talkative = mock_server(['AUTH' => "-ERR unknown command 'AUTH', with args beginning with: 'hunter2'\r\n"]);
$refusals = [
    "redis://$host" => 'needs a password',
    "redis://$host/1" => 'needs a password',
    "redis://:hunter2@$host" => 'refused the user name or the password',
    "redis://nobody:$escaped@$host" => 'refused the user name or the password',
    'redis://:hunter2@127.0.0.1:' . redis()->port => 'has no password set',
    "redis://:hunter2@127.0.0.1:$talkative" => 'refused the user name or the password',
];
function try_to_add(#[SensitiveParameter] string $url): void
{
    (new Rq\Queue($url, 'mail'))->addMessage(1);
}
foreach ($refusals as $url => $cause) {
    lacks('hunter2', (string) throws(Rq\ServerException::class, $cause, fn () => try_to_add($url)));
}
foreach ([Rq\Queue::class, Rq\Lock::class, Rq\SharedDeque::class] as $class) {
    lacks('hunter2', (string) throws(ValueError::class, 'URL', fn () => new $class('redis://:hunter2@', 'x')));
}
lacks('hunter2', (string) throws(ValueError::class, 'URL', fn () => Rq\Queue::names('redis://:hunter2@')));
echo "ok\n";
?>
--EXPECT--
ok
