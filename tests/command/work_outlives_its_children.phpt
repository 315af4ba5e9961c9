--TEST--
work replaces children that die in a task, and lets stopped ones run their shutdown
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$queue = new Rq\Queue($url = store(), 'jobs');
$queue->addMessages(['memory', 'exit', 'signal', 'fine']);
$app = saved('app.php', '<?php
    register_shutdown_function(function () {
        usleep(50_000);
        echo "flushed\n";
    });
    ini_set("memory_limit", "16M");
    return (new Rq\Worker())->handle(new Rq\Queue(getenv("RQ_STORE"), "jobs", lease: 1.5, maxCrashes: 1), fn ($task) =>
        match ($task->getBody()) {
            "memory" => str_repeat("x", 1 << 30),
            "exit" => exit(3),
            "signal" => posix_kill(getmypid(), SIGKILL),
            "fine" => null,
        });');

$work = start($url, 'work', $app, '--processes=3');
wait_until(fn () => [$queue->getStats()->dead, $queue->getStats()->confirmed] === [3, 1], 'every task to be settled');
array_map($work->waitFor(...), ['Allowed memory size', 'exited with 255', 'exited with 3', 'was ended by signal 9']);
$work->kill();

$work = start($url = store(), 'work', $app, '--processes=3');
wait_until(fn () => count((new Rq\Queue($url, 'jobs'))->getWorkers()) === 3, 'three workers');
posix_kill(-$work->pid, SIGINT);
same(3, substr_count($work->finish(), 'flushed'));
echo "ok\n";
?>
--EXPECT--
ok
