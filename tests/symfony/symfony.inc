<?php

declare(strict_types=1);

require_once __DIR__ . '/../support/bootstrap.php';
require_once getenv('RQ_TEST_APPLICATION') . '/vendor/autoload.php';

/** A service of the application, which boots on first use with a Redis and a cache folder of the test's own. */
function app(string $service): object
{
    static $kernel;

    if (!getenv('RQ_DSN')) {
        putenv('RQ_DSN=rq+' . redis()->url());
        putenv('RQ_TEST_HARNESS=' . __DIR__ . '/../support/bootstrap.php');
        putenv('APP_CACHE_DIR=' . $_SERVER['APP_CACHE_DIR'] = scratch('cache'));
    }
    $kernel ??= new App\Kernel('prod', false);
    $kernel->boot();

    return $kernel->getContainer()->get("app.$service");
}

function console(string ...$arguments): Process
{
    return new Process(php_command(getenv('RQ_TEST_APPLICATION') . '/bin/console', '--no-ansi', ...$arguments));
}

function consume(string ...$options): Process
{
    return console('messenger:consume', 'async', '--sleep=0.02', ...$options);
}

/** @return array{int, int, int, int} ready, delayed, running and dead */
function counts(string $queue = 'async'): array
{
    $stats = (new Rq\Queue(redis()->url(), $queue))->getStats();

    return [$stats->ready, $stats->delayed, $stats->running, $stats->dead];
}
