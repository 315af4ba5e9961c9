<?php

declare(strict_types=1);

return [
    'driver' => 'rq',
    'connection' => env('REDIS_CACHE_CONNECTION', 'cache'),
    'lock_url' => env('RQ_STORE'),
    'lock_connection' => env('REDIS_CACHE_LOCK_CONNECTION', 'default'),
];
