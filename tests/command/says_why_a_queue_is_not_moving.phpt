--TEST--
stats names what holds a queue up
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';
require __DIR__ . '/../control/clock.inc';

$url = store();
$status = fn (string $name) => rq_json($url, 'stats', $name)[0]['status'];

$queue = new Rq\Queue($url, 'mail');
$queue->addMessages(range(1, 5));
same('no-workers', $status('mail'));

$held = $queue->getTaskList(1);
same('working', $status('mail'));
$queue->limit(concurrency: 1);
contains('limited to 1 task at a time', rq(0, $url, 'stats'));
$queue->limit(rate: 10, per: 60);
contains('limited to 10 tasks every 1m', rq(0, $url, 'stats'));
$queue->pause();
same('paused', $status('mail'));

$server = redis_with_clock();
$url = $server->url();
$queue = new Rq\Queue($url, 'slow', lease: 86400);
$queue->addMessages([new Rq\Message('head', group: 'g'), new Rq\Message('behind it', group: 'g'), 'other']);
$held = $queue->getTaskList(1);
set_clock(time() + 610);
contains('a task has been running for 10m', rq(0, $url, 'stats'));

$held->getTask()->release(3600);
contains('behind: the oldest task has waited 10m', rq(0, $url, 'stats'));
$queue->getTaskList(1)->confirmAll();
contains('blocked: groups are waiting', rq(0, $url, 'stats'));

$nightly = new Rq\Queue($url, 'nightly');
$nightly->schedule('report', '@daily', 'report');
$status = fn () => rq_json($url, 'stats', 'nightly')[0]['status'];
$due = (int) $nightly->getSchedules()['report']['dueAt'];
set_clock($due - 60);
same('idle', $status());
set_clock($due + 600);
same('no-workers', $status());
between(600, 600 + PATIENCE, $nightly->getStats()->oldestAge);

$typo = scratch('typo.db');
contains('There is no file store', rq(3, "sqlite://$typo", 'restart'));
same(false, file_exists($typo));
contains('name a file', rq(2, 'sqlite::memory:', 'add', 'mail', 'hello'));
echo "ok\n";
?>
--EXPECT--
ok
