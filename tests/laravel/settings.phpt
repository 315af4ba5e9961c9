--TEST--
rq follows Laravel's Redis settings, and names those that it cannot
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Facades\Queue;
use Illuminate\Support\Facades\Redis;

require __DIR__ . '/laravel.inc';

$password = 'p@ss/w%rd?#';
$server = new RedisServer(['requirepass' => $password]);
boot_laravel(['REDIS_PORT' => $server->port, 'REDIS_PASSWORD' => $password, 'REDIS_DB' => '3', 'APP_NAME' => 'Shop']);
Step::dispatch('a');
$url = 'redis://:' . rawurlencode($password) . "@127.0.0.1:$server->port/3";
same(1, count(new Rq\Queue("$url?prefix=shop-database-phprq:", 'default')));
lacks(rawurlencode($password), print_r((array) Cache::lock('a'), true));

$connect = function (array $settings) {
    $redis = [...config('database.redis'), 'other' => $settings];
    $manager = new Illuminate\Redis\RedisManager(app(), 'rq', $redis);
    $manager->extend('rq', fn () => new Rq\Toolkit\Laravel\RedisConnector());

    return $manager->connection('other');
};
Redis::set('k', 'v');
same('v', $connect(['url' => $url, 'read_timeout' => -1])->get('k'));
$login = ['password' => $password, 'database' => 3];
same('v', $connect(['host' => $server->socket, 'port' => 0, ...$login])->get('k'));
same('v', $connect(['scheme' => 'unix', 'path' => $server->socket, ...$login])->get('k'));
same('v', $connect(['url' => $url, 'username' => 'default', 'host' => 'ignored', 'timeout' => 2])->get('k'));
same(null, $connect(['url' => $url, 'prefix' => 'other-'])->get('k'));
same('web', $connect(['url' => $url, 'name' => 'web'])->executeRaw(['CLIENT', 'GETNAME']));
throws(InvalidArgumentException::class, 'no serializer', fn () => $connect(['options' => ['serializer' => 1]]));

$urlOf = fn (array $settings) => (new Rq\Toolkit\Laravel\RedisServer($settings, []))->url();
same('rediss://127.0.0.1:6380/0', $urlOf(['host' => 'tls://127.0.0.1', 'port' => 6380]));
same(
    'rediss://[::1]:6379/0?cafile=%2Fca.pem',
    $urlOf(['scheme' => 'tls', 'host' => '::1', 'context' => ['stream' => ['cafile' => '/ca.pem']]]),
);

config(['queue.connections.typo' => ['driver' => 'rq', 'connection' => 'defualt']]);
throws(InvalidArgumentException::class, '[defualt]', fn () => Queue::connection('typo'));
echo "ok\n";
?>
--EXPECT--
ok
