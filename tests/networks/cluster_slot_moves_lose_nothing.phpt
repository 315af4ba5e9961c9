--TEST--
A slot that moves under load, also to a new node, loses and repeats nothing
--FILE--
<?php

require __DIR__ . '/follow.inc';

$cluster = new Cluster(replicated: false, timeoutMs: 30_000);
$url = $cluster->url('?timeout=20');
$fresh = $cluster->grow();
$holder = start_holder($url);

$workers = array_map(fn () => spawn(function () use ($url) {
    $worker = new Rq\Worker(onError: fn (Throwable $error) => fail($error->getMessage()));
    $worker->handle(new Rq\Queue($url, 'mail'), fn (Rq\Task $task) => note((int) $task->getBody()))->run();
}), [1, 2]);
$producer = spawn(function () use ($url) {
    $queue = new Rq\Queue($url, 'mail');
    for ($i = 0; !is_file(scratch('enough')); $i++) {
        $queue->addMessage(match ($i % 5) {
            0 => new Rq\Message($i, delay: 0.02),
            1 => new Rq\Message($i, priority: $i % 3, id: "id-$i", keep: 0.1),
            2 => new Rq\Message($i, group: 'group-' . $i % 4),
            3 => str_pad("$i", 100_000),
            4 => $i,
        });
        usleep(500);
    }
    echo $i;
});

foreach ([$fresh, null, null, $fresh, null, null] as $target) {
    $done = count(notes());
    wait_until(fn () => count(notes()) > $done + 50, 'work between moves');
    $cluster->move($cluster->slot('mail'), $target, fn () => usleep(10_000));
}
$cluster->move($cluster->slot('slow'));
touch(scratch('enough'));
$added = (int) $producer->finish();

$queue = new Rq\Queue($url, 'mail');
wait_until(fn () => $queue->getStats()->confirmed >= $added, 'all to be confirmed');
$done = array_map('intval', notes());
sort($done);
same(range(0, $added - 1), $done);
array_map(fn (Process $worker) => check($worker->isRunning(), $worker->output()), $workers);
expect_still_held($url, $holder);
echo "ok\n";
?>
--EXPECT--
ok
