--TEST--
A task that hangs inside a C call is failed, and its process is replaced
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../command/command.inc';

$workers = [];
foreach (both_stores() as $url) {
    $queue = new Rq\Queue($url, 'jobs');
    $queue->addMessages([...range(1, 50), new Rq\Message('stuck', id: 'stuck', timeout: 1), ...range(51, 100)]);

    // No signal ends the wait of system() for its program.
    $app = app('$task->getBody() === "stuck" ? system("exec sleep 60 >/dev/null")
        : print("ran {$task->getBody()}\n");');
    $workers[] = [$queue, start($url, 'work', $app, '--until-empty', '--quiet')];
}
foreach ($workers as [$queue, $work]) {
    $output = $work->finish();
    contains('did not stop', $output);
    same(2, substr_count($output, '] started'));

    preg_match_all('/^ran (\d+)/m', $output, $ran);
    same(range(1, 100), array_map('intval', $ran[1]));
    $stuck = $queue->find('stuck');
    same([Rq\State::Dead, 1, 0], [$stuck->state, $stuck->attempts, $stuck->crashes]);
    contains('timeout of 1 s', $stuck->error);
}
echo "ok\n";
?>
--EXPECT--
ok
