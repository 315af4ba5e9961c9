<?php

declare(strict_types=1);

namespace Chaos;

/** One file. It has no network and no server, so its outage is another program that holds the write lock. */
final class SqliteStore implements Store
{
    public function url(): string
    {
        return 'sqlite://' . scratch('chaos.db') . '?timeout=' . PATIENCE;
    }

    public function workerUrl(int $slot): string
    {
        return 'sqlite://' . scratch('chaos.db');
    }

    public function canCutOff(int $slot): bool
    {
        return false;
    }

    public function cutOff(int $slot): \Closure
    {
        throw new \LogicException('A file has no network');
    }

    public function breakDown(): \Closure
    {
        $path = scratch('chaos.db');
        return spawn(function () use ($path) {
            ($file = new \PDO("sqlite:$path"))->exec('BEGIN IMMEDIATE');
            echo "locked\n";
            fgets(STDIN);
        })->waitFor('locked')->kill(...);
    }
}
