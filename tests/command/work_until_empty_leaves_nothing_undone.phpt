--TEST--
work --until-empty waits for the tasks of a child that died, and gives up on a file that calls die()
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$url = store();
$runs = [];
foreach (['posix_kill(getmypid(), SIGKILL)', 'exit()'] as $n => $death) {
    ($queue = new Rq\Queue($url, "jobs$n"))->addMessages(range(1, 10));
    $app = saved("app$n.php", '<?php return (new Rq\Worker())->handle(
        new Rq\Queue(getenv("RQ_STORE"), "jobs' . $n . '", lease: 1),
        fn ($task) => $task->getBody() === 5 && @mkdir(__FILE__ . ".died") && ' . $death . ',
    );');
    $runs[] = [$queue, start($url, 'work', $app, '--until-empty', '--processes=2')];
}

$output = rq(1, $url, 'work', saved('dies.php', '<?php die("No configuration\n");'), '--until-empty');
contains('exited with 0 before it took any work', $output);

foreach ($runs as [$queue, $work]) {
    $work->finish();
    same([10, 0], [$queue->getStats()->confirmed, $queue->getStats()->running]);
}
echo "ok\n";
?>
--EXPECT--
ok
