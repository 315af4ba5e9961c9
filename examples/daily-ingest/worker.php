<?php

/**
 * The ingest worker. This crontab line replaces the watchdog script and the memory check, and "php-rq pause uploads"
 * replaces the stop key:
 *
 *     * * * * * php-rq work worker.php --singleton
 */

declare(strict_types=1);

require_once __DIR__ . '/data.php';

$uploads = new Rq\Queue((string) getenv('RQ_STORE'), 'uploads', lease: 1);
$database = database();

$store = function (Rq\TaskList $tasks) use ($database): void {
    $addApp = $database->prepare('INSERT OR IGNORE INTO apps (name) VALUES (?)');
    $addReport = $database->prepare('INSERT OR IGNORE INTO reports
        SELECT ?, ?, group_concat(id) FROM apps WHERE name IN (SELECT value FROM json_each(?))');

    $database->beginTransaction();
    try {
        foreach ($tasks as $task) {
            ['day' => $day, 'user' => $user, 'apps' => $apps] = $task->getBody();
            foreach ($apps as $app) {
                $addApp->execute([$app]);
            }
            $addReport->execute([$day, $user, json_encode($apps)]);

            // For the demonstration, the process is killed once in mid-batch.
            if ($user === 150 && file_exists('crash') && unlink('crash')) {
                exec('kill -9 ' . getmypid());
            }
        }
        $database->commit();
    } catch (Throwable $error) {
        $database->rollBack();
        throw $error;
    }
};

return (new Rq\Worker(maxMemory: 100 << 20))->handle($uploads, $store, batch: 100, linger: 0.05);
