<?php

/**
 * CSV exports, queued by hand with SSDB's calls: a queue of keys, a hash of status records, and a cron job under flock.
 *
 * The job looks at the front of the queue and pops it only at the end. So when an export's file exists already, as it
 * does after a crash, the job skips the pop and meets the same export for ever.
 */

declare(strict_types=1);

use Example\Yii;

require __DIR__ . '/Yii.php';

/** What the Export button does. */
function queueExport(string $file): string
{
    $key = Yii::app()->userId . '|' . hrtime(true);
    Yii::app()->ssdb->qpush('exports', $key);
    Yii::app()->ssdb->hset('exports', $key, (string) json_encode(['file' => $file, 'done' => false]));

    return $key;
}

/** What cron runs. The real job has no $maxTurns, and nothing stops it. */
function runExports(int $maxTurns): void
{
    $ssdb = Yii::app()->ssdb;
    $guard = fopen('exports.lock', 'c');
    if ($ssdb->qsize('exports')->data === 0 || !$guard || !flock($guard, LOCK_EX | LOCK_NB)) {
        return;
    }
    while ($maxTurns-- > 0 && $key = $ssdb->qfront('exports')->data) {
        $export = json_decode($ssdb->hget('exports', $key)->data, true);
        if (file_exists($export['file'])) {
            continue;
        }
        file_put_contents($export['file'], "order,total\n1,19.90\n");
        $ssdb->hset('exports', $key, (string) json_encode(['done' => true] + $export));
        $ssdb->qpop('exports', 1);
    }
}

touch('february.csv');
$keys = array_map(queueExport(...), ['january.csv', 'february.csv', 'march.csv']);
runExports(maxTurns: 100);

foreach ($keys as $key) {
    $export = json_decode(Yii::app()->ssdb->hget('exports', $key)->data, true);
    echo $export['file'], $export['done'] ? ': done' : ': still waiting after 100 turns', "\n";
}
