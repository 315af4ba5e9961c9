<?php

/**
 * A daily ingest built by hand: a hash for each day filters repeats, a list holds the work, another hash numbers the
 * apps, and a key tells the loop to stop.
 *
 * The loop pops a report before it has stored it. If it dies in between, the report is lost, and the filter refuses the
 * user's second try.
 */

declare(strict_types=1);

require __DIR__ . '/data.php';

/** @param array{user: int, apps: list<string>} $upload */
function receive(Rq\Client $redis, string $day, array $upload): bool
{
    if (!$redis->exists("uploads:$day")) {
        $redis->hSet("uploads:$day", 'opened', 'yes');
        $redis->expireAt("uploads:$day", (int) strtotime("$day +2 days"));
    }
    if ($redis->hExists("uploads:$day", (string) $upload['user'])) {
        return false;
    }
    $redis->hSet("uploads:$day", (string) $upload['user'], json_encode($upload));
    $redis->rPush('pending', "$day:{$upload['user']}");

    return true;
}

function ingest(Rq\Client $redis, PDO $database, ?int $dieAtUser = null): void
{
    while (is_string($entry = $redis->lPop('pending')) && !$redis->get('stop')) {
        [$day, $user] = explode(':', $entry);
        if ((int) $user === $dieAtUser) {
            return;
        }
        /** @var string $upload */
        $upload = $redis->hGet("uploads:$day", $user);
        /** @var array<string, string|false> $ids */
        $ids = $redis->hMGet('apps', json_decode($upload, true)['apps']);
        $lastId = is_string($stored = $redis->get('last-app')) ? (int) $stored : 0;
        // A miss is false here. Predis gives null, and code that tests for null would never number an app.
        foreach (array_keys($ids, false, true) as $name) {
            $ids[$name] = ++$lastId;
            $database->prepare('INSERT OR IGNORE INTO apps VALUES (?, ?)')->execute([$lastId, $name]);
        }
        $redis->set('last-app', $lastId);
        $redis->hMSet('apps', $ids);
        $database->prepare('INSERT OR IGNORE INTO reports VALUES (?, ?, ?)')
            ->execute([$day, $user, implode(',', $ids)]);
    }
}

$redis = new Rq\Client((string) getenv('RQ_STORE'));
$day = date('Y-m-d');
$queued = array_map(fn (array $upload): bool => receive($redis, $day, $upload), [...uploads(20)]);

ingest($redis, database(), dieAtUser: 5);
ingest($redis, database()); // a cron job has searched the output of ps, and started it again

echo summary(count($queued), count(array_filter($queued)));
