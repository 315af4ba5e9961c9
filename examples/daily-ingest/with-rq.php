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
$log = ['file', 'worker.log', 'a'];
$command = ['php-rq', 'work', __DIR__ . '/worker.php', '--singleton'];
$supervisor = proc_open($command, [1 => $log, 2 => $log], $pipes) ?: exit(1);
while ($uploads->getStats()->confirmed < 500 && proc_get_status($supervisor)['running']) {
    usleep(20_000);
}
proc_terminate($supervisor);
proc_close($supervisor);

echo 'worker killed: ', json_encode(!file_exists('crash')), "\n";
echo summary(count($queued), count(array_filter($queued)));
echo 'user 1 again, once stored: ', json_encode($receive(['user' => 1, 'apps' => []])), "\n";
