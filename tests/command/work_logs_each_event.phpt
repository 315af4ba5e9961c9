--TEST--
work logs each event as a readable line or as JSON, and applies its limits
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$app = app('match ($task->getBody()) {
    "bad" => throw new DomainException("No \e[31mroute"),
    "slow" => sleep(60),
    "again" => $task->release(3600),
    "given up" => $task->fail("Not today"),
    default => null,
};');
foreach (both_stores() as $url) {
    $queue = new Rq\Queue($url, 'jobs');
    $queue->addMessages([new Rq\Message('good', id: 'first'), new Rq\Message('bad', id: 'second')]);
    $lines = explode("\n", $log = rq(0, $url, 'work', $app, '--until-empty'));
    same(1, count(preg_grep('/^\d{4}-\S+ \S+ \[\d+\] done +jobs first in [\d.]+m?s$/', $lines)), $log);
    same(1, count(preg_grep('/ dead +jobs second in .*DomainException: No \\\\x1B\[31mroute/', $lines)), $log);
    same(1, substr_count($log, 'route'));

    $queue->addMessages(['good', 'slow', 'again', 'given up', 'good']);
    $log = rq(0, $url, 'work', $app, '--until-empty', '--json', '--max-tasks=3', '--timeout=1500ms');
    $events = array_map(fn ($line) => json_decode($line, true, flags: JSON_THROW_ON_ERROR), explode("\n", trim($log)));
    same(
        ['started', 'done', 'dead', 'released', 'ended', 'started', 'dead', 'done', 'ended'],
        array_column($events, 'event'),
    );
    contains('TimeoutException', $events[2]['error']);
    same('Not today', $events[6]['error']);
}

$queue->addMessages(['good', 'good']);
$log = rq(0, $url, 'work', $app, '--until-empty', '--quiet', '--max-memory=1M');
lacks('done', $log);
between(2, 3, substr_count($log, '] started'));

$queue->addMessages(['good', 'bad', 'worse', 'good']);
$log = rq(0, $url, 'work', '--until-empty', '--quiet', saved('batch.php', '<?php return (new Rq\Worker)
    ->handle(new Rq\Queue(getenv("RQ_STORE"), "jobs"), batch: 4, handler: function (Rq\TaskList $list) {
        foreach ($list as $task) {
            $task->getBody() === "good" || $task->fail($task->getBody() . " row", $task->getBody() === "bad", 3600);
        }
    })
    ->observe(fn ($event, $work, $seconds, $error, $count) => print "own: $event $count\n");'));
same(2, preg_match_all('/ failed +jobs .*: bad row| dead +jobs .*: worse row/', $log), $log);
preg_match_all('/^own: (.*)/m', $log, $own);
same(['failed 1', 'dead 1', 'done 2'], $own[1]);

contains('not by running it', rq(1, $url, 'work', saved('runs.php', "<?php \$worker->run(); // for ever\n")));
$log = rq(1, $url, 'work', saved('wrong.php', '<?php return 7;'), '--until-empty');
contains('wrong.php must return an Rq\Worker, not int', $log);
rq(3, $url, 'work', 'absent.php');
echo "ok\n";
?>
--EXPECT--
ok
