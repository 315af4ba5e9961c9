<?php

namespace App\Providers;

use Illuminate\Support\ServiceProvider;

/** Gives jobs the test's journal, and each test its own settings of the rq connection. */
class AppServiceProvider extends ServiceProvider
{
    public function boot(): void
    {
        require_once getenv('RQ_TEST_HARNESS');
        foreach (json_decode(getenv('RQ_TEST_QUEUE') ?: '[]', true) as $name => $value) {
            config(["queue.connections.rq.$name" => $value]);
        }
    }
}
