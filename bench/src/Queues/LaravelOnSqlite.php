<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use Illuminate\Container\Container;
use Illuminate\Database\Connectors\ConnectionFactory;
use Illuminate\Queue\DatabaseQueue;

/** Laravel's database driver on a SQLite file in WAL mode, with the table of its default migration. */
final class LaravelOnSqlite
{
    /** @param 'full'|'normal' $synchronous */
    public static function open(string $directory, string $synchronous = 'full'): DatabaseQueue
    {
        touch("$directory/laravel.db");
        $container = new Container();
        $database = (new ConnectionFactory($container))->make([
            'driver' => 'sqlite',
            'database' => "$directory/laravel.db",
            'journal_mode' => 'wal',
            'synchronous' => $synchronous,
            'busy_timeout' => 60_000,
        ]);
        $database->unprepared(<<<'SQL'
            CREATE TABLE IF NOT EXISTS jobs (id INTEGER PRIMARY KEY AUTOINCREMENT, queue VARCHAR, payload TEXT,
                attempts INTEGER, reserved_at INTEGER, available_at INTEGER, created_at INTEGER);
            CREATE INDEX IF NOT EXISTS jobs_queue_index ON jobs (queue);
            SQL);
        $queue = new DatabaseQueue($database, 'jobs');
        $queue->setContainer($container);

        return $queue;
    }

    /** @param iterable<array<string, int|string>> $bodies */
    public static function addInBulk(DatabaseQueue $queue, iterable $bodies): void
    {
        foreach (array_chunk([...$bodies], 1000) as $chunk) {
            $queue->bulk(array_map(fn (array $body): Export => new Export($body), $chunk));
        }
    }
}
