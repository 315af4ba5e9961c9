<?php

declare(strict_types=1);

return [
    'driver' => 'rq',
    'url' => env('RQ_STORE'),
    'connection' => env('REDIS_QUEUE_CONNECTION', 'default'),
    'queue' => env('REDIS_QUEUE', 'default'),
];
