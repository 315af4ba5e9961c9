--TEST--
The commands inspect and change tasks, on Redis and on a file
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

foreach (both_stores() as $url) {
    $queue = new Rq\Queue($url, 'mail');
    $first = bury($queue, ['to' => 'ann'], "Mailbox full\nat line 2");
    $second = bury($queue, 'bob', 'No route');
    bury($queue, 'cy', 'No route');
    rq(0, $url, 'add', 'mail', 'a', '-1', '--', '--b');
    rq(0, $url, 'add', 'mail', '{"n":1}', '--format=json', '--id=later', '--delay=1h', '--priority', '-5');
    contains('already has a task with this id', rq(0, $url, 'add', 'mail', 'x', '--id', 'later'));

    [$stats] = rq_json($url, 'stats');
    same(['mail', 3, 1, 3], [$stats['name'], $stats['ready'], $stats['delayed'], $stats['dead']]);
    same(['a', '-1', '--b'], array_column(rq_json($url, 'list', 'mail'), 'body'));
    same(['-1'], array_column(rq_json($url, 'list', 'mail', '--offset=1', '--limit=1'), 'body'));
    check((bool) preg_match("/^$first .* \{\"to\":\"ann\"\} +Mailbox full$/m", rq(0, $url, 'list', 'mail', 'dead')));
    contains("Mailbox full\n            at line 2", rq(0, $url, 'show', 'mail', $first));
    $later = rq_json($url, 'show', 'mail', 'later');
    same(['delayed', ['n' => 1], -5], [$later['state'], $later['body'], $later['priority']]);

    contains('Retried 1 task.', rq(3, $url, 'retry', 'mail', $first, 'nobody'));
    same(['removed' => 1], rq_json($url, 'remove', 'mail', $second, '--yes'));
    rq(3, $url, 'show', 'mail', $second);
    same(['retried' => 1], rq_json($url, 'retry', 'mail', '--all'));

    rq(0, $url, 'pause', 'mail');
    contains('paused: no task starts', rq(0, $url, 'stats', 'mail'));
    rq(0, $url, 'resume', 'mail');
    same(false, $queue->getStats()->paused);

    same(['removed' => 1], rq_json($url, 'clear', 'mail', 'delayed', '--yes'));
    contains('rq_tasks{queue="mail",state="ready"} 5', $metrics = rq(0, $url, 'metrics'));
    contains("# TYPE rq_failed_total counter\nrq_failed_total{queue=\"mail\"} 3\n", $metrics);

    $watch = start($url, 'stats', '--watch', '--json', '--interval', '20ms')->waitFor('"ready":5');
    $queue->clear();
    $watch->waitFor('"ready":0')->kill();
}
echo "ok\n";
?>
--EXPECT--
ok
