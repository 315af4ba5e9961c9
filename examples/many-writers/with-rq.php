<?php

/**
 * 300 processes write at once and one reads, with no server: the queue is a file.
 */

declare(strict_types=1);

const WRITERS = 300;
const LINES_EACH = 3;

$queue = new Rq\Queue('sqlite:queue.db', 'lines');

// Each child stands for a web request.
for ($writer = 1; $writer <= WRITERS; $writer++) {
    if (pcntl_fork() === 0) {
        for ($line = 1; $line <= LINES_EACH; $line++) {
            $queue->addMessage("writer $writer, line $line");
        }
        exit;
    }
}

// The reader needs one database connection, however many write.
$database = new PDO('sqlite:database.db');
$database->exec('CREATE TABLE lines (text TEXT PRIMARY KEY)');
$insert = $database->prepare('INSERT OR IGNORE INTO lines VALUES (?)');
$inserted = 0;

do {
    while (($child = pcntl_wait($status, WNOHANG)) > 0) {
        continue;
    }
    $tasks = $queue->getTaskList(500, wait: 0.05);
    $database->beginTransaction();
    foreach ($tasks as $task) {
        $insert->execute([$task->getBody()]);
        $inserted += $insert->rowCount();
    }
    $database->commit();
} while ($tasks->confirmAll() > 0 || $child === 0);

echo WRITERS * LINES_EACH, " lines written, $inserted read\n";
