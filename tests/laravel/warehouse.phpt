--TEST--
A controller and a command that use Redis::connection() run on Rq\Client
--FILE--
<?php

use Illuminate\Contracts\Http\Kernel;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Redis;

require __DIR__ . '/laravel.inc';

boot_laravel();
same(Rq\Client::class, Redis::connection()->client()::class);
DB::statement('CREATE TABLE apps (id INTEGER PRIMARY KEY, name TEXT UNIQUE)');
DB::statement('CREATE TABLE reports (uid INTEGER, apps TEXT)');
$send = fn ($report) => app(Kernel::class)->handle(Request::create('/apps', 'GET', ['res' => json_encode($report)]));

same('{"result":"ERROR"}', $send('nonsense')->getContent());
same('{"result":"SUCCESS"}', $send(['uid' => 7, 'list' => ['微信', 'Maps', '微信', '2048']])->getContent());
$send(['uid' => 7, 'list' => ['a second report that day']]);
$send(['uid' => 8, 'list' => ['Maps', "O'Clock", '2048']]);
same(2, redis()->call('LLEN', 'laravel-database-log_app_list'));
check(Redis::ttl('log_app:' . date('Y-m-d')) > 0);

$command = artisan('apps:import');
wait_until(fn () => DB::table('reports')->count() === 2 || !$command->isRunning());
Redis::set('log_app_lock', 2);
$command->finish();
same([1 => '微信', 'Maps', '2048', "O'Clock"], DB::table('apps')->pluck('name', 'id')->all());
same([7 => '1,2,3', 8 => '2,4,3'], DB::table('reports')->pluck('apps', 'uid')->all());
echo "ok\n";
?>
--EXPECT--
ok
