--TEST--
Each command that scripts may use answers on the file store as it does on Redis
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/commands.inc';

$seed = (int) (getenv('RQ_TEST_SEED') ?: 1);
mt_srand($seed);

$fill = fn ($call) => "for i = 1, 5000 do redis.call($call) end";
$scripts = [
    ...array_map('random_script', range(1, 2500)),
    'return {1.9, -1.9, true, false, "a", {{}}, {ok = "fine"}, nil, 5}',
    'return nil',
    'local now = redis.call("TIME") return {#now, type(now[1]), type(now[2]), #now[1], tonumber(now[2]) < 1e6}',
    'redis.call("ZADD", "tenth", 0.1, "a") return tonumber(redis.call("ZSCORE", "tenth", "a")) == 0.1',
    // Long keys are deleted piecemeal, which must not show.
    $fill('"RPUSH", "l", i') . ' ' . $fill('"HSET", "h", i, i') . ' ' . $fill('"ZADD", "z", i, i'),
    'redis.call("DEL", "l", "h", "z") redis.call("RPUSH", "l", "new") redis.call("ZADD", "z", 1, "new")',
    ...array_fill(0, 10, 'return {redis.call("LRANGE", "l", 0, -1), redis.call("ZRANGE", "z", 0, -1)}'),
];

$redis = redis()->connect();
$answers = drive(scratch('store.db'), $scripts);
same(count($scripts), count($answers));
foreach ($scripts as $i => $script) {
    same(as_words($redis->call('EVAL', $script, 0)), $answers[$i], "with seed $seed, $script\n");
}

// Where the two differ: a script that fails half way leaves nothing, and one that returns an error keeps its writes.
[$raised, $returned, $left] = drive(scratch('store.db'), [
    'redis.call("RPUSH", "undone", 1) redis.call("SADD", "set", 1)',
    'redis.call("RPUSH", "kept", 1) return redis.error_reply("FULL no room")',
    'return {redis.call("LLEN", "undone"), redis.call("LLEN", "kept")}',
]);
contains('has no command SADD', $raised);
contains('error: FULL no room', $returned);
same('[ 0 1 ', $left);

$litter = 'SELECT count(*) FROM (SELECT key FROM lists UNION SELECT key FROM hashes UNION SELECT key FROM zsets) '
    . 'WHERE key NOT IN (SELECT id FROM keys WHERE name NOT NULL)';
same("0\n", (new Process(['sqlite3', scratch('store.db'), $litter]))->finish());
echo "ok\n";
?>
--EXPECT--
ok
