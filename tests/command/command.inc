<?php

const PHP_RQ = __DIR__ . '/../../toolkit/bin/php-rq';

/** Starts php-rq on a store. */
function start(string $url, string ...$words): Process
{
    return new Process(php_command(PHP_RQ, ...$words), ['RQ_STORE' => $url]);
}

/** Runs php-rq, requires the exit code, and returns its output and errors. */
function rq(int $code, string $url, string ...$words): string
{
    $process = start($url, ...$words);
    same($code, $process->wait(), "php-rq " . implode(' ', $words) . ": {$process->output()}");
    return $process->output();
}

function rq_json(string $url, string $command, string ...$words): mixed
{
    return json_decode(rq(0, $url, $command, '--json', ...$words), true, flags: JSON_THROW_ON_ERROR);
}

/** Starts php-rq inside a shell command, where it stands as %s. */
function in_shell(string $script, string $url, array $words, bool $terminal = false): Process
{
    $line = sprintf($script, implode(' ', array_map('escapeshellarg', php_command(PHP_RQ, ...$words))));
    return new Process($terminal ? ['script', '-qec', $line, '/dev/null'] : ['sh', '-c', $line], ['RQ_STORE' => $url]);
}

function saved(string $name, string $bytes): string
{
    file_put_contents($path = scratch($name), $bytes);
    return $path;
}

/** Takes every ready task, and returns the bodies in order. */
function drain(string $url, string $name): array
{
    $queue = new Rq\Queue($url, $name);
    $bodies = [];
    while (count($list = $queue->getTaskList(1000))) {
        foreach ($list as $task) {
            $bodies[] = $task->getBody();
        }
        $list->confirmAll();
    }
    return $bodies;
}

/** Adds a task to a queue that has none ready, makes it dead, and returns its id. */
function bury(Rq\Queue $queue, mixed $message, string $error): string
{
    $queue->addMessage($message);
    $task = $queue->getTaskList(1)->getTask();
    $task->fail($error, retry: false);
    return $task->getId();
}

/** A file for `work`: a Worker on the queue "jobs", whose handler has this code. */
function app(string $handler, string $path = 'app.php', string $options = ''): string
{
    return saved($path, '<?php return (new Rq\Worker(' . $options . '))->handle(
        new Rq\Queue(getenv("RQ_STORE"), "jobs", maxAttempts: 1),
        function (Rq\Task $task) { ' . $handler . ' },
    );');
}

/** A URL of each kind of store, for what must work on both. */
function both_stores(): array
{
    return [store(), 'sqlite://' . scratch('store.db')];
}
