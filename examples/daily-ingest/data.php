<?php

/**
 * What both versions share: the tables, and a day's uploads, in which each phone lists its apps.
 */

declare(strict_types=1);

function database(): PDO
{
    $database = new PDO('sqlite:warehouse.db');
    $database->exec('CREATE TABLE IF NOT EXISTS apps (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)');
    $database->exec('CREATE TABLE IF NOT EXISTS reports (day TEXT, user INTEGER, apps TEXT, PRIMARY KEY (day, user))');

    return $database;
}

/** @return Generator<array{user: int, apps: list<string>}> each user twice, as after a cleared cache */
function uploads(int $users): Generator
{
    foreach ([...range(1, $users), ...range(1, $users)] as $user) {
        yield ['user' => $user, 'apps' => ['Maps', "Kid's Game " . $user % 10]];
    }
}

function summary(int $uploads, int $queued): string
{
    $counts = database()->prepare('SELECT (SELECT COUNT(*) FROM reports), (SELECT COUNT(*) FROM apps)');
    $counts->execute();
    [[$reports, $apps]] = $counts->fetchAll(PDO::FETCH_NUM);

    return "$uploads uploads, $queued queued, $reports reports and $apps apps stored\n";
}
