<?php

declare(strict_types=1);

use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;

$method = <<<'TEXT'
    This is the round trip of a client that sleeps until its reply comes, and the yardstick for the other tables.
    TEXT;

return new Suite('The price of a round trip', $method, position: 0, rows: [
    new Row('ping', 'PING through phpredis', 'round trips/s', [
        'phpredis' => function (Trial $trial): float {
            $redis = $trial->redis();
            $count = $trial->size(10_000);
            $answered = 0;
            $rate = $trial->rate($count, function () use ($redis, $count, &$answered): void {
                for ($i = 0; $i < $count; $i++) {
                    $answered += (int) $redis->ping();
                }
            });
            $trial->expect($count, $answered, 'answers');

            return $rate;
        },
    ], rounds: 5),
]);
