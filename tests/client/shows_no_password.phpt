--TEST--
A password shows in no dump, message or trace
--FILE--
<?php

use Rq\Client;
use Rq\Ssdb;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

ini_set('zend.exception_ignore_args', '0');
ini_set('zend.exception_string_param_max_len', '1000');
const PASSWORD = 'hunter2';

function shown(mixed $value): string
{
    ob_start();
    var_dump($value);
    debug_zval_dump($value);
    return ob_get_clean() . print_r($value, true) . var_export($value, true) . print_r((array) $value, true);
}

$port = redis()->port;
$url = 'redis://:' . PASSWORD . "@127.0.0.1:$port";
$mute = new RedisServer(['rename-command' => 'AUTH ""']);
$objects = [new Client($url), new Client(['port' => $port, 'password' => PASSWORD]), new Ssdb($url)];
foreach ($objects as $object) {
    contains("127.0.0.1:$port", shown($object));
    lacks(PASSWORD, shown($object) . json_encode($object));
}

$client = new Client(redis()->url());
$failures = [
    fn () => new Client(PASSWORD . ' is no URL'),
    fn () => new Ssdb('ssdb://:' . PASSWORD . '@host:port'),
    fn () => new Client(['password' => PASSWORD, 'wrong' => 1]),
    fn () => (new Client(['port' => redis()->port, 'password' => PASSWORD]))->ping(),
    fn () => (new Client())->connect('127.0.0.1', redis()->port, context: ['auth' => PASSWORD]),
    fn () => (new Client())->pconnect('redis://:' . PASSWORD . '@127.0.0.1:' . redis()->port),
    fn () => $client->auth(PASSWORD),
    fn () => $client->auth(['nobody', PASSWORD]),
    fn () => $client->rawCommand('AUTH', PASSWORD),
    fn () => $client->hello(2, 'AUTH', 'default', PASSWORD),
];
foreach ($failures as $failure) {
    $thrown = throws(Throwable::class, '', $failure);
    lacks(PASSWORD, $thrown . print_r($thrown->getTrace()[0], true));
}

$client = new Client($mute->url());
warns('unknown command', fn () => $client->auth(PASSWORD));
lacks(PASSWORD, $client->getLastError());
echo "ok\n";
?>
--EXPECT--
ok
