--TEST--
Restarting workers under load, by SIGTERM and by restart, loses and repeats nothing
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

foreach (both_stores() as $round => $url) {
    $queue = new Rq\Queue($url, 'jobs');
    $journal = var_export(saved("journal-$round", ''), true);
    $app = app("static \$file; fwrite(\$file ??= fopen($journal, 'a'), \$task->getBody() . PHP_EOL);
        mt_rand(0, 50) || usleep(500);");
    $total = 0;
    $underLoad = function () use ($queue, &$total) {
        $before = $queue->getStats()->confirmed;
        $queue->addMessages(range($total + 1, $total += 8000));
        wait_until(fn () => $queue->getStats()->confirmed > $before + 500, 'the workers to be busy');
    };

    for ($i = 0; $i < 3; $i++) {
        $work = start($url, 'work', $app, '--processes=3', '--quiet');
        $underLoad();
        $queue->stopWorkers();
        $work->waitFor('restarting');
        $underLoad();
        posix_kill($i % 2 ? -$work->pid : $work->pid, SIGTERM);
        lacks('crashed', $work->finish());
        same(0, $queue->getStats()->running);
    }
    rq(0, $url, 'work', $app, '--processes=3', '--quiet', '--until-empty');

    $ran = array_map('intval', file(scratch("journal-$round")));
    sort($ran);
    same(range(1, $total), $ran);
    same([$total, 0], [$queue->getStats()->confirmed, $queue->getStats()->failed]);
}
echo "ok\n";
?>
--EXPECT--
ok
