--TEST--
Writers killed at random leave a whole file, with every add that returned
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/file.inc';

function writer(string $path, string $name): Process
{
    return spawn(function () use ($path, $name) {
        $queue = queue_in($path, '?timeout=30');
        for ($i = 0;; $i++) {
            $queue->addMessage(str_pad("$name-$i", $i % 7 * 3000));
            note("$name-$i", $name);
        }
    });
}

$path = scratch('queue.db');
mt_srand(1);
foreach (range(1, 4) as $round) {
    $writers = array_map(fn ($name) => writer($path, $name), ["a$round", "b$round", "c$round"]);
    foreach (['a', 'b', 'c'] as $i => $letter) {
        $enough = mt_rand(1, 60);
        wait_until(fn () => count(notes("$letter$round")) >= $enough || !$writers[$i]->isRunning());
        same('', $writers[$i]->output());
        $writers[$i]->kill();
    }
    check_whole($path);

    $stored = array_map('trim', drain(queue_in($path)));
    $returned = [...notes("a$round"), ...notes("b$round"), ...notes("c$round")];
    same([], array_values(array_diff($returned, $stored)), 'lost adds:');
    between(count($returned), count($returned) + 3, count($stored));
}
echo "ok\n";
?>
--EXPECT--
ok
