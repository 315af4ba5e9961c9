<?php

declare(strict_types=1);

use Rq\Bench\Row;
use Rq\Bench\Suite;
use Rq\Bench\Trial;
use Rq\Queue;
use Rq\Worker;

$method = <<<'TEXT'
    Each `php-rq` figure includes the start of PHP. `add` reads a million lines of 150 bytes from a file, under a
    `memory_limit` of 8 MB; beside it, `addMessages` is given the same bodies in an array that is already built, so
    it does no reading or decoding; the other peer is a generator that does both.
    The large store has 10 million tasks in 1,000 queues, half of them in one, with a schedule on each queue and a
    consumer on every tenth. Its figure is the slowest of `stats`, `metrics` and every view of the dashboard, asked over
    HTTP for the first time, the last page of the longest queue included.
    TEXT;

$command = fn (Trial $trial, string ...$words): array => [
    PHP_BINARY,
    '-dextension=' . __DIR__ . '/../../modules/rq.so',
    '-dmemory_limit=8M',
    __DIR__ . '/../../toolkit/bin/php-rq',
    "--store=$trial->url",
    ...array_values($words),
];

$text = fn (int $number): string => str_pad("$number", 150, '.');
$record = fn (int $number): array => ['uid' => $number, 'type' => 'order_export', 'note' => str_pad("$number", 100)];

$save = function (string $path, int $count, Closure $body, Closure $line): string {
    file_put_contents($path, implode("\n", array_map(fn (int $number) => $line($body($number)), range(1, $count))));
    return $path;
};

$adders = fn (string $name, Closure $body, Closure $line, Closure $parse): array => [
    'rq' => function (Trial $trial) use ($command, $save, $name, $body, $line): float {
        $count = $trial->size(1_000_000);
        $file = $save("$trial->directory/$name", $count, $body, $line);

        $rate = $trial->rate($count, fn () => $trial->execute($command($trial, 'add', 'jobs', "--file=$file")));
        $trial->expect($count, count(new Queue($trial->url, 'jobs')), 'tasks');
        return $rate;
    },
    'addMessages' => function (Trial $trial) use ($body): float {
        $bodies = array_map($body, range(1, $trial->size(1_000_000)));
        $queue = new Queue($trial->url, 'jobs');

        $rate = $trial->rate(count($bodies), fn () => $queue->addMessages($bodies));
        $trial->expect(count($bodies), count($queue), 'tasks');
        return $rate;
    },
    'fgets into addMessages' => function (Trial $trial) use ($save, $body, $line, $parse): float {
        $count = $trial->size(1_000_000);
        $file = fopen($save("$trial->directory/lines", $count, $body, $line), 'r') ?: throw new RuntimeException();
        $queue = new Queue($trial->url, 'jobs');
        $read = function () use ($file, $parse): Generator {
            while (($text = fgets($file)) !== false) {
                yield $parse($text);
            }
        };

        $rate = $trial->rate($count, fn () => $queue->addMessages($read()));
        $trial->expect($count, count($queue), 'tasks');
        return $rate;
    },
];
$add = fn (string $name, string $title, Closure ...$forms): Row =>
    new Row($name, $title, 'tasks/s', $adders($name, ...$forms), targets: ['addMessages' => 0.5]);

/** Times the draining of a full queue. */
$drain = fn (Closure $work): Closure => function (Trial $trial) use ($work, $text): float {
    $count = $trial->size(500_000);
    $queue = new Queue($trial->url, 'jobs');
    $queue->addMessages(array_map($text, range(1, $count)));

    $rate = $trial->rate($count, fn () => $work($trial, $queue));
    $trial->expect($count, $queue->getStats()->confirmed, 'tasks confirmed');
    return $rate;
};
$bare = fn (?float $timeout): Closure => $drain(fn (Trial $trial, Queue $queue): int =>
    (new Worker(untilEmpty: true, timeout: $timeout))->handle($queue, fn () => null)->run());
$supervised = fn (string ...$options): Closure => $drain(function (Trial $trial) use ($command, $options): void {
    $app = "$trial->directory/app.php";
    file_put_contents($app, '<?php
        return (new Rq\Worker())->handle(new Rq\Queue(getenv("RQ_STORE"), "jobs"), fn () => null);');
    $work = $command($trial, 'work', $app, '--until-empty', ...$options);
    $trial->execute(['sh', '-c', '"$@" >"$0"', "$trial->directory/log", ...$work]);
});

$slowestAnswer = function (Trial $trial) use ($command): float {
    $half = $trial->size(5_000_000);
    $held = [];
    foreach (range(0, 999) as $number) {
        $queue = new Queue($trial->url, "queue-$number", lease: 600);
        $queue->addMessages(range(1, intdiv($half, 1000) + ($number === 0 ? $half : 0)));
        $queue->schedule('nightly', '0 3 * * *', 'report');
        $held[] = $number % 10 === 0 ? $queue->getTaskList(1) : null;
    }

    $seconds = [];
    foreach (['stats', 'metrics'] as $name) {
        $seconds[$name] = $trial->seconds(fn () =>
            $trial->expect(true, str_contains($trial->execute($command($trial, $name)), 'queue-999'), $name));
    }

    $server = proc_open($command($trial, 'dashboard', '--listen=0'), [1 => ['pipe', 'w']], $pipes)
        ?: throw new RuntimeException('cannot start the dashboard');
    try {
        [$site, $token] = explode('#token=', trim((string) strstr((string) fgets($pipes[1]), 'http')));
        $context = stream_context_create(['http' => ['header' => "Authorization: Bearer $token\r\nX-Rq-Dashboard: 1"]]);
        $tasks = 'tasks&queue=queue-0&state=ready&offset=';
        $views = ['queues' => 1000, 'workers' => 1, 'schedules' => 1000];
        foreach ($views + ["{$tasks}0" => 25, $tasks . intdiv($half, 2) => 25, "$tasks$half" => 25] as $view => $rows) {
            $seconds[$view] = $trial->seconds(function () use ($trial, $site, $context, $view, $rows): void {
                $data = json_decode((string) file_get_contents("$site?view=$view", context: $context), true);
                $trial->expect($rows, count($data[strtok($view, '&')] ?? []), "rows of $view");
            });
        }
    } finally {
        proc_terminate($server);
    }
    return max($seconds) * 1000;
};

return new Suite('The command and the dashboard', $method, rows: [
    $add('add.txt', '`php-rq add`, lines of text', $text, strval(...), rtrim(...)),
    $add('add.jsonl', '`php-rq add`, JSON Lines', $record, json_encode(...), fn ($s) => json_decode($s, true)),
    new Row('timeout', 'Drain with a timeout on every task', 'tasks/s', [
        'rq' => $bare(60),
        'no timeout' => $bare(null),
    ]),
    new Row('work', 'Drain by `php-rq work --quiet`', 'tasks/s', [
        'rq' => $supervised('--quiet'),
        'bare Worker' => $bare(null),
        'logging each task' => $supervised(),
    ]),
    new Row('large', 'Slowest answer from a large store', 'ms', ['rq' => $slowestAnswer], limit: 1000, rounds: 1),
]);
