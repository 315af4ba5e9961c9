<?php

declare(strict_types=1);

namespace Rq\Bench;

use Composer\InstalledVersions;
use Redis;

/** The hardware and versions behind a figure. */
final class Machine
{
    public static function describe(Redis $redis): string
    {
        preg_match('/^model name\s*: (.+)$/m', (string) file_get_contents('/proc/cpuinfo'), $cpu);
        $bullmq = json_decode((string) file_get_contents(dirname(__DIR__) . '/node_modules/bullmq/package.json'));

        return sprintf(
            '%d cores of %s; PHP %s, Redis %s, phpredis %s, Laravel %s, Symfony %s, BullMQ %s on Node.js %s',
            Cores::count(),
            $cpu[1] ?? php_uname('m'),
            PHP_VERSION,
            $redis->info('server')['redis_version'],
            phpversion('redis'),
            ltrim((string) InstalledVersions::getPrettyVersion('laravel/framework'), 'v'),
            ltrim((string) InstalledVersions::getPrettyVersion('symfony/messenger'), 'v'),
            $bullmq->version,
            ltrim((string) exec('node --version'), 'v'),
        );
    }
}
