<?php

declare(strict_types=1);

use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Client;

$method = <<<'TEXT'
    The same code runs on `Rq\Client` and on phpredis, over loopback TCP. Values are 30 bytes unless a row says
    otherwise. A single command is one round trip for both, so its lead is all from staying awake for the reply. In a
    long pipeline most of the time is Redis' own work, which no client can shorten. In MULTI, phpredis makes a round
    trip for each command and rq one in all.
    TEXT;

/**
 * @param Closure(Client|Redis): mixed $work one call, whose result must be phpredis's
 * @param int $items how many of the row's units one call counts for
 */
$row = function (string $name, string $title, string $unit, ?float $goal, int $calls, int $items, Closure $work): Row {
    $measure = function (Trial $trial, Client|Redis $client) use ($calls, $items, $work): float {
        $redis = $trial->redis();
        $values = array_map(fn (int $i): string => str_pad("$i", 30, 'v'), range(1, 10_000));
        $redis->mSet(['key' => $values[0], 'large' => str_repeat('v', 1 << 20), 'huge' => str_repeat('v', 10 << 20)]);
        $redis->rPush('list', ...$values);
        $redis->hMSet('hash', array_combine($values, $values));
        $redis->rawCommand('ZADD', 'scores', ...array_merge(...array_map(null, array_keys($values), $values)));
        $trial->expect($work($redis), $work($client), 'the result');

        $calls = $trial->size($calls);

        return $trial->rate($calls * $items, function () use ($client, $calls, $work): void {
            for ($i = 0; $i < $calls; $i++) {
                $work($client);
            }
        });
    };

    return new Row($name, $title, $unit, [
        'rq' => fn (Trial $trial): float => $measure($trial, new Client($trial->url)),
        'phpredis' => fn (Trial $trial): float => $measure($trial, $trial->redis()),
    ], targets: $goal === null ? [] : ['phpredis' => $goal], rounds: 5);
};

$value = str_repeat('v', 30);
$get = fn (Client|Redis $client): mixed => $client->get('key');
$set = fn (Client|Redis $client): mixed => $client->set('other', $value);
$large = fn (Client|Redis $client): mixed => $client->get('large');
$huge = fn (Client|Redis $client): mixed => $client->get('huge');
$list = fn (Client|Redis $client): mixed => $client->lrange('list', 0, -1);
$hash = fn (Client|Redis $client): mixed => $client->hGetAll('hash');
$scores = fn (Client|Redis $client): mixed => $client->zRange('scores', 0, -1, true);
$batch = fn (int $mode, int $pairs): Closure => function (Client|Redis $client) use ($mode, $pairs, $value): mixed {
    $client->multi($mode);
    for ($i = 0; $i < $pairs; $i++) {
        $client->set("key:$i", $value);
        $client->get("key:$i");
    }

    return $client->exec();
};

return new Suite('Client', $method, position: 80, rows: [
    $row('get', 'GET', 'commands/s', 1.05, 5_000, 1, $get),
    $row('set', 'SET', 'commands/s', 1.05, 5_000, 1, $set),
    $row('large', 'GET of 1 MB', 'commands/s', 1.3, 150, 1, $large),
    $row('huge', 'GET of 10 MB', 'commands/s', 1.3, 10, 1, $huge),
    $row('list', 'LRANGE of 10,000', 'items/s', 1.3, 100, 10_000, $list),
    $row('hash', 'HGETALL of 10,000', 'items/s', 1.3, 40, 10_000, $hash),
    $row('scores', 'ZRANGE of 10,000, with scores', 'items/s', 1.3, 30, 10_000, $scores),
    $row('pipeline-10', 'Pipeline of 10', 'commands/s', null, 3_000, 10, $batch(Client::PIPELINE, 5)),
    $row('pipeline', 'Pipeline of 1,000', 'commands/s', 1.3, 150, 1_000, $batch(Client::PIPELINE, 500)),
    $row('pipeline-100k', 'Pipeline of 100,000', 'commands/s', 1.3, 1, 100_000, $batch(Client::PIPELINE, 50_000)),
    $row('multi', 'MULTI of 10', 'commands/s', 1.3, 500, 10, $batch(Client::MULTI, 5)),
]);
