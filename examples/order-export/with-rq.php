<?php

/**
 * CSV exports on a Queue. A task's id gives it a record, which holds its status, progress and result.
 */

declare(strict_types=1);

$exports = new Rq\Queue((string) getenv('RQ_STORE'), 'exports');
$months = ['january', 'february', 'march'];

/** What the Export button does. A second click finds the id taken and adds nothing. */
function requestExport(Rq\Queue $exports, int $user, string $month): bool
{
    return $exports->addMessage(new Rq\Message(['user' => $user, 'month' => $month], id: "$user:$month", keep: 3600));
}

/** What the page polls. */
function describeExport(Rq\Queue $exports, int $user, string $month): string
{
    $export = $exports->find("$user:$month");

    return match ($export?->state) {
        null => 'not requested',
        Rq\State::Running => sprintf('%d%% written', 100 * $export->progress),
        Rq\State::Done => "download {$export->result['file']} ({$export->result['orders']} orders)",
        Rq\State::Dead => "failed: $export->error",
        default => 'waiting',
    };
}

touch('february.csv');
foreach ([...$months, 'march'] as $month) {
    echo "$month: ", requestExport($exports, 7, $month) ? describeExport($exports, 7, $month) : 'asked twice', "\n";
}

exec('php-rq work ' . escapeshellarg(__DIR__ . '/worker.php') . ' --singleton --until-empty >worker.log 2>&1');

foreach ($months as $month) {
    echo "$month: ", describeExport($exports, 7, $month), ', ', count(file("$month.csv") ?: []), " lines on disk\n";
}
