<?php

/**
 * Queues each line of a file, works through them in several processes, kills one, and checks that nothing was lost.
 */

declare(strict_types=1);

namespace Rq\Demo;

use Rq\Queue;
use RuntimeException;

foreach (['Crew', 'Ledger', 'Lines', 'Screen', 'Stage'] as $class) {
    require __DIR__ . "/$class.php";
}

const USAGE = <<<'TEXT'
    Usage: tools/demo [--redis | --store=URL] [FILE]

    Queues each line of FILE (a log or a CSV, gzipped or not; by default a generated order export), works through
    them in four processes, kills one with SIGKILL part way, and shows that every line was done.

      --redis       use a private Redis, in place of a temporary SQLite file
      --store=URL   use a store of your own, in a queue with a new name

    TEXT;
const WORKERS = 4;
const LEASE = 1;

/** @param list<string> $arguments */
function main(array $arguments, Screen $screen): bool
{
    $stage = new Stage();
    $store = $file = null;
    foreach ($arguments as $argument) {
        match (true) {
            in_array($argument, ['-h', '--help']) => exit(USAGE),
            $argument === '--redis' && !$store => $store = [$stage->startRedis(), 'a private Redis'],
            str_starts_with($argument, '--store=') && !$store => $store = [substr($argument, 8), 'your store'],
            !str_starts_with($argument, '-') && $file === null => $file = $argument,
            default => throw new RuntimeException('Give one file and one store at most: see tools/demo --help'),
        };
    }
    [$url, $storeName] = $store ?? ["sqlite://$stage->folder/queue.db", 'a SQLite file'];
    $lines = $file === null ? Lines::ofOrders(500_000) : Lines::ofFile($file);
    $queue = new Queue($url, 'demo-' . bin2hex(random_bytes(4)), lease: LEASE);
    $ledger = new Ledger($stage->folder);

    $screen->heading('rq ' . phpversion('rq'), ($file ?? 'a generated order export') . ", through $storeName");
    $queue->getLength();
    $stage->atEnd($queue->clear(...));
    fill($queue, $lines, $ledger, $screen);

    $crew = new Crew($queue, $ledger, WORKERS, fatalLine: intdiv($ledger->size(), 3));
    $stage->atEnd($crew->stop(...));
    watch($queue, $crew, $ledger, $screen);
    $crew->stop();
    return conclude($ledger, $screen);
}

/** @param iterable<string> $lines */
function fill(Queue $queue, iterable $lines, Ledger $ledger, Screen $screen): void
{
    $start = microtime(true);
    $queue->addMessages((function () use ($lines, $ledger, $screen) {
        foreach ($lines as $text) {
            $number = $ledger->expect($text);
            if ($number % 20_000 === 0) {
                $screen->live(["  Queueing line " . number_format($number + 1)]);
            }
            yield ['line' => $number, 'text' => $text];
        }
    })());
    if ($ledger->size() === 0) {
        throw new RuntimeException('The file has no lines');
    }
    $screen->step(sprintf('Queued %s in %.3f s', Screen::plural($ledger->size(), 'line'), microtime(true) - $start));
}

function watch(Queue $queue, Crew $crew, Ledger $ledger, Screen $screen): void
{
    $screen->step('Started ' . WORKERS . ' workers');
    do {
        usleep(40_000);
        $stats = $queue->getStats();
        foreach ($crew->newlyKilled() as $worker => $pid) {
            $line = number_format($crew->fatalLine + 1);
            $screen->alarm("Killed worker $worker (process $pid) with SIGKILL, in the middle of line $line");
        }

        $rows = ['', $screen->progress($stats->confirmed, $ledger->size()), ''];
        foreach (range(1, WORKERS) as $worker) {
            $rows[] = $screen->worker($worker, $ledger->runsBy($worker), $ledger->size(), $crew->isAlive($worker));
        }
        if ($stats->ready === 0 && $stats->running > 0 && $stats->longestRunning > 0.1) {
            $held = Screen::plural($stats->running, 'line');
            array_push($rows, '', "  The dead worker held $held, due back when its " . LEASE . ' s lease runs out');
        }
        $screen->live($rows);
    } while ($stats->ready + $stats->running > 0);
    $screen->keep();
}

function conclude(Ledger $ledger, Screen $screen): bool
{
    ['done' => $done, 'repeated' => $repeated, 'rate' => $rate] = $ledger->audit(LEASE / 2);
    $lost = $ledger->size() - $done;

    $screen->result('Done', number_format($done) . ' of ' . Screen::plural($ledger->size(), 'line'), 'by checksum');
    $screen->result('Lost', number_format($lost), '', good: $lost === 0);
    $screen->result('Ran twice', number_format($repeated), 'begun by the killed worker, and not yet confirmed');
    $screen->result('Rate', number_format($rate) . ' lines a second', 'not counting the wait for its lease');
    return $lost === 0;
}

try {
    exit(main(array_slice($argv ?? [], 1), new Screen()) ? 0 : 1);
} catch (RuntimeException | \ValueError $error) {
    fwrite(STDERR, 'demo: ' . Screen::plain($error->getMessage()) . "\n");
    exit(1);
}
