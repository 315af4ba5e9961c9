--TEST--
A Pool replaces children that end or die, and returns when the queue is empty
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$queue = new Rq\Queue($url, 'jobs');
$queue->addMessages(range(1, 20));
$first = scratch('first');

$output = spawn(function () use ($url, $first) {
    mt_srand(1);
    ob_start();
    echo "buffered\n";
    try {
        (new Rq\Pool(function () use ($url, $first) {
            note('random ' . mt_rand());
            @mkdir($first) && posix_kill(getmypid(), SIGKILL);
            (new Rq\Worker(untilEmpty: true, maxTasks: 3, prefetch: 1))
                ->handle(new Rq\Queue($url, 'jobs'), function (Rq\Task $task) {
                    note("task {$task->getBody()}");
                })->run();
        }, processes: 2))->run();
    } finally {
        echo "returned\n";
    }
})->finish();

same([1, 1], [substr_count($output, 'buffered'), substr_count($output, 'returned')]);
contains('was ended by signal 9', $output);
same(20, count(array_unique(preg_grep('/^task/', notes()))));
same(20, $queue->getStats()->confirmed);
between(7, 12, count($random = preg_grep('/^random/', notes())));
same($random, array_unique($random));
echo "ok\n";
?>
--EXPECT--
ok
