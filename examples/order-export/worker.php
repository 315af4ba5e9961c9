<?php

/**
 * The export worker. This crontab line keeps it running, in place of flock:
 *
 *     * * * * * php-rq work worker.php --singleton
 */

declare(strict_types=1);

const ORDERS = 5000;

$exports = new Rq\Queue((string) getenv('RQ_STORE'), 'exports');

return (new Rq\Worker())->handle($exports, function (Rq\Task $task): array {
    // A task can run twice, so it writes aside and renames: whatever an earlier run left is replaced whole.
    $name = $task->getBody()['month'] . '.csv';
    $file = new SplFileObject("$name.part", 'w');
    $file->fputcsv(['order', 'total'], escape: '');
    for ($order = 1; $order <= ORDERS; $order++) {
        $file->fputcsv([$order, $order % 97 + 0.9], escape: '');
        if ($order % 1000 === 0) {
            $task->setProgress($order / ORDERS);
        }
    }
    rename("$name.part", $name);

    return ['file' => $name, 'orders' => ORDERS];
});
