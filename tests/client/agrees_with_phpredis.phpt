--TEST--
Every command gives what phpredis gives: plain, pipelined and in MULTI, with and without a prefix
--FILE--
<?php

use Rq\Client;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';
require __DIR__ . '/calls.inc';
require __DIR__ . '/key_calls.inc';
require __DIR__ . '/collection_calls.inc';

$seed = (int) (getenv('RQ_TEST_SEED') ?: 1);
// Ranges by name over unequal scores depend on chance once a sorted set is a skip list.
$config = ['zset-max-ziplist-value' => 1000];
[$ours, $theirs] = [new RedisServer($config), new RedisServer($config)];
$client = new Client($ours->url());
$redis = phpredis($theirs);

$ours->call('SET', 'dumped', 'restored');
define('DUMPED', $ours->call('DUMP', 'dumped'));
define('START', time());
const LIBRARY = "#!lua name=test\nredis.register_function{function_name = 'both', flags = {'no-writes'},"
    . ' callback = function (keys, args) return {keys, args} end}';

/** The calls for a server that may be older than some commands. */
function table(RedisServer $server, bool $mayBlock): array
{
    $table = key_calls() + string_calls() + hash_calls() + list_calls() + set_calls() + sorted_set_calls()
        + blocking_calls($mayBlock);
    $isKnown = fn ($name) => $server->call('COMMAND', 'INFO', $name)[0]
        || in_array($name, ['delete', 'sAddArray', 'rawCommand']);
    return array_filter($table, $isKnown, ARRAY_FILTER_USE_KEY);
}

/** From the commands not yet tested while there are any. Before Redis 7, expiring takes no mode. */
function draw(array $table, array $tested, bool $isNew): array
{
    do {
        $call = $table[$name = array_rand(array_diff_key($table, $tested) ?: $table)]();
    } while ($call === null || (!$isNew && $call instanceof Call && preg_match('/^p?expire(At)?$/', $name)));
    return [$name, $call instanceof Call ? $call : new Call($call)];
}

function perform(object $on, string $mode, array $calls, string $prefix): array
{
    $on->clearLastError();
    $isOurs = $on instanceof Client;
    $mode === 'plain' || $on->$mode();
    $results = [];
    foreach ($calls as [$name, $call]) {
        $words = array_map(fn ($word) => $word instanceof Key ? $prefix . $word->name : $word, $call->words ?? []);
        $results[] = $isOurs || !$words ? @$on->$name(...$call->arguments) : $on->rawCommand(...$words);
    }
    if ($mode !== 'plain') {
        same(array_fill(0, count($calls), $on), $results, 'what queued calls return: ' . describe($calls));
        $results = @$on->exec();
    }
    foreach ($calls as $i => [, $call]) {
        $results[$i] = $call->shape && !$isOurs ? ($call->shape)($results[$i]) : $results[$i];
        $results[$i] = $call->settle ? ($call->settle)($results[$i]) : $results[$i];
    }
    // In a batch, phpredis 5 notes only some errors.
    return $mode === 'plain' ? [...$results, rtrim($on->getLastError() ?? '', " \0")] : $results;
}

function contents(RedisServer $server): array
{
    return $server->call('EVAL', <<<'LUA'
        local all = {}
        local read = {string = {'GET'}, hash = {'HGETALL'}, list = {'LRANGE', 0, -1}, set = {'SMEMBERS'},
            zset = {'ZRANGE', 0, -1, 'WITHSCORES'}}
        for database = 0, 1 do
            redis.call('SELECT', database)
            for _, key in ipairs(redis.call('KEYS', '*')) do
                local kind = redis.call('TYPE', key).ok
                local value = redis.call(read[kind][1], key, unpack(read[kind], 2))
                if kind == 'set' or kind == 'hash' then table.sort(value) end
                all[#all + 1] = cjson.encode({database, key, value, math.floor(redis.call('TTL', key) / 1e4 + .5)})
            end
        end
        table.sort(all)
        return all
        LUA, 0);
}

$isNew = version_compare($ours->info('redis_version'), '7', '>=');
$tested = [];
mt_srand($seed);
foreach (['', 'app:'] as $prefix) {
    foreach (['plain', 'pipeline', 'multi'] as $mode) {
        $table = table($ours, $mode === 'multi');
        foreach ([$client, $redis] as $on) {
            $on->flushAll();
            $on->setOption(Client::OPT_PREFIX, $prefix);
        }
        for ($done = 0; $done < 2500; $done += count($calls)) {
            $draw = fn () => draw($table, $tested[$mode] ?? [], $isNew);
            $calls = array_map($draw, range(1, $mode === 'plain' ? 1 : mt_rand(1, 8)));
            $calls = array_merge(...array_map(fn ($drawn) => !preg_match('/^b[lrz]/', $drawn[0]) ? [$drawn] : [
                ['rPush', new Call(['full', 'item'])],
                ['zAdd', new Call(['ranked', 1.5, 'item'])],
                $drawn,
            ], $calls));
            $expected = perform($redis, $mode, $calls, $prefix);
            foreach (perform($client, $mode, $calls, $prefix) as $i => $result) {
                $what = isset($calls[$i]) ? $calls[$i][0] . describe($calls[$i][1]->arguments) : 'the last error';
                same($expected[$i], $result, "$what, $mode, prefix '$prefix', seed $seed");
            }
            $tested[$mode] = array_column($calls, 1, 0) + ($tested[$mode] ?? []);
        }
        same(contents($theirs), contents($ours), "what is stored, $mode");
    }
}

$all = key_calls() + string_calls() + hash_calls() + list_calls() + set_calls() + sorted_set_calls();
preg_match_all('/^[A-Z]+\((\w+),/m', file_get_contents(__DIR__ . '/../../src/php/client/commands.c'), $rows);
same(
    ['auth', 'watch', 'unwatch', '__call'],
    array_values(array_diff($rows[1], array_keys($all + blocking_calls(true)))),
    'commands that have tests of their own instead',
);
foreach ($tested as $mode => $names) {
    same([], array_keys(array_diff_key($table, $names)), "commands never drawn, $mode");
}
echo "ok\n";
?>
--EXPECT--
ok
