<?php

/**
 * A daily ingest on a Queue. The id lets each user in once a day, and a supervised worker stores them in batches.
 * That worker is killed half way, and nothing is lost.
 */

declare(strict_types=1);

require __DIR__ . '/data.php';

$uploads = new Rq\Queue((string) getenv('RQ_STORE'), 'uploads');
$day = date('Y-m-d');

// The whole endpoint.
$receive = fn (array $upload): bool => $uploads->addMessage(
    new Rq\Message(['day' => $day] + $upload, id: "$day:{$upload['user']}", keep: 86_400),
);
$queued = array_map($receive, [...uploads(500)]);

touch('crash');
exec('php-rq work ' . escapeshellarg(__DIR__ . '/worker.php') . ' --singleton --until-empty >worker.log 2>&1');

echo 'worker killed: ', json_encode(!file_exists('crash')), "\n";
echo summary(count($queued), count(array_filter($queued)));
echo 'user 1 again, once stored: ', json_encode($receive(['user' => 1, 'apps' => []])), "\n";
