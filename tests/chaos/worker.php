<?php

declare(strict_types=1);

namespace Chaos;

use Rq\{Queue, Task, Worker};

// worker.php URL JOURNAL PREFETCH QUEUE...: does what each body says, and journals each start and end unbuffered.

require __DIR__ . '/Run.php';

[, $url, $path, $prefetch] = $argv;
$journal = fopen($path, 'a');

$handler = function (Task $task) use ($journal, $path) {
    $body = $task->getBody();
    if ($body === 'scheduled') {
        return file_put_contents(dirname($path) . '/scheduled', $task->getId() . "\n", FILE_APPEND);
    }
    fwrite($journal, pack('qq', $body['number'], $start = hrtime(true)));
    if ($body['micros'] >= 1000) {
        usleep($body['micros']);
    }
    while (hrtime(true) < $start + $body['micros'] * 1000) {
        continue;
    }
    $fails = $task->getAttempt() <= ($body['failures'] ?? 0);
    $releases = isset($body['release']) && $task->getRuns() === 1;
    fwrite($journal, pack('qq', $fails || $releases ? Run::HANDED_BACK : Run::FINISHED, hrtime(true)));

    if ($releases) {
        $task->release($body['release']);
    } elseif ($fails) {
        throw new \DomainException('as planned');
    }
    return $body['number'];
};

$report = function (\Throwable $error) {
    if (!$error instanceof \DomainException) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
};

$worker = new Worker(prefetch: (int) $prefetch ?: null, onError: $report);
foreach (array_slice($argv, 4) as $name) {
    // However often chance puts one task in the hands of a killed worker, it must end done.
    $worker->handle(new Queue($url, $name, lease: 1, backoff: [0.01, 0.05], maxCrashes: 1000), $handler);
}
$worker->run();
