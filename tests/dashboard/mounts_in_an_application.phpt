--TEST--
Mounted at any URL, the dashboard shows each view and refuses other sites
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/http.inc';

foreach (both_stores() as $url) {
    $queue = new Rq\Queue($url, $name = "a/b&c=\xFF");
    bury($queue, new Rq\Message(['n' => PHP_INT_MAX], id: "id \xFE"), 'Broken');
    $queue->schedule('nightly', '0 3 * * *', 'report', 'Asia/Tokyo');
    $queue->addMessage('in hand');
    $held = $queue->getTaskList(1);

    $site = saved('index.php', sprintf(
        '<?php require %s; (new Rq\Toolkit\Dashboard\Dashboard(%s))->serve();',
        var_export(__DIR__ . '/../../toolkit/src/autoload.php', true),
        var_export($url, true),
    ));
    (new Process(php_command('-S', '127.0.0.1:' . ($port = free_port()), $site)))->waitFor('started');
    $own = ['X-Rq-Dashboard' => '1', 'Sec-Fetch-Site' => 'same-origin'];
    $view = fn (string $query) => json_decode(http($port, "GET /admin/queues?view=$query", $own)[1], true);

    contains('<!doctype html>', http($port, 'GET /admin/queues')[1]);
    ['name' => $shown, 'key' => $key] = $view('queues')['queues'][0];
    same('a/b&c=\xFF', $shown);
    [$worker] = $view('workers')['workers'];
    same([gethostname() . ':' . getmypid(), 'in hand'], [$worker['name'], $worker['task']['preview']]);
    same('Asia/Tokyo', $view('schedules')['schedules'][0]['timezone']);
    [$task] = $view("tasks&queue=$key&state=dead")['tasks'];
    same(['{"n":9223372036854775807}', 'Broken'], [$task['preview'], $task['error']]);

    $retry = "POST /admin/queues?action=retry&queue=$key&id=$task[key]";
    same(403, http($port, $retry)[0]);
    same(403, http($port, $retry, ['Sec-Fetch-Site' => 'cross-site'] + $own)[0]);
    same(1, $queue->getStats()->dead);
    same(200, http($port, $retry, $own)[0]);
    same(0, $queue->getStats()->dead);
}
echo "ok\n";
?>
--EXPECT--
ok
