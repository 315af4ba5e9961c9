<?php

declare(strict_types=1);

use Illuminate\Contracts\Console\Kernel;
use Illuminate\Support\Facades\DB;

require_once __DIR__ . '/../support/bootstrap.php';

/**
 * Boots the application in this process, switched to rq by its environment alone, on a Redis and database of its own.
 *
 * @param array<string, string> $env
 */
function boot_laravel(array $env = []): void
{
    $root = getenv('RQ_TEST_APPLICATION');
    copy("$root/database/database.sqlite", scratch('database.sqlite'));
    (new PDO('sqlite:' . scratch('database.sqlite')))->exec('PRAGMA journal_mode = WAL');
    $env += [
        'QUEUE_CONNECTION' => 'rq',
        'CACHE_STORE' => 'rq',
        'REDIS_CLIENT' => 'rq',
        'REDIS_PORT' => $env['REDIS_PORT'] ?? redis()->port,
        'DB_DATABASE' => scratch('database.sqlite'),
        'SESSION_DRIVER' => 'array',
        'LOG_CHANNEL' => 'stderr',
        'RQ_TEST_HARNESS' => __DIR__ . '/../support/bootstrap.php',
    ];
    foreach ($env as $name => $value) {
        putenv("$name=$value");
    }
    join_laravel();
}

/** Boots the same application in a spawned process. */
function join_laravel(): void
{
    $root = getenv('RQ_TEST_APPLICATION');
    require "$root/vendor/autoload.php";
    (require "$root/bootstrap/app.php")->make(Kernel::class)->bootstrap();
}

function artisan(string ...$arguments): Process
{
    return new Process(php_command(getenv('RQ_TEST_APPLICATION') . '/artisan', '--no-ansi', ...$arguments));
}

function worker(string ...$options): Process
{
    return artisan('queue:work', '--sleep=0.02', ...$options);
}

function drain(string ...$options): string
{
    return worker('--stop-when-empty', ...$options)->finish();
}

/** @return list<string> the class of each failed job's exception */
function failed_jobs(): array
{
    return DB::table('failed_jobs')->pluck('exception')->map(fn ($text) => strtok($text, ':'))->all();
}

function wait_for_note(string $line): void
{
    wait_until(fn () => in_array($line, notes(), true), "the note '$line'");
}
