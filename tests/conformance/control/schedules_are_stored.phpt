--TEST--
Schedules are stored, replaced and removed, and a bad one names its fault
--FILE--
<?php

use Rq\{Message, Queue};

require __DIR__ . '/../../support/bootstrap.php';
require __DIR__ . '/../leftovers.inc';

$url = store();
$queue = new Queue($url, 'cron');
$queue->schedule('digest', '0 0 1 1 *', ['to' => 'all'], 'Asia/Tokyo');
$queue->schedule('digest', '0 0 1 1 *', ['to' => 'all'], 'Asia/Tokyo');
$newYear = new DateTime('midnight first day of january next year', new DateTimeZone('Asia/Tokyo'));
$dueAt = (float) $newYear->getTimestamp();
same(
    ['digest' => ['cron' => '0 0 1 1 *', 'timezone' => 'Asia/Tokyo', 'body' => ['to' => 'all'], 'dueAt' => $dueAt]],
    (new Queue($url, 'cron'))->getSchedules(),
);

$queue->schedule('digest', " @Yearly\n", new Message('new', priority: 5));
same(['UTC', 'new'], [$queue->getSchedules()['digest']['timezone'], $queue->getSchedules()['digest']['body']]);

$faults = [
    '60 * * * *' => 'minute field, "60"',
    '*/0 * * * *' => 'minute field',
    '*/90 * * * *' => 'minute field',
    '1,,2 * * * *' => 'minute field',
    "1\0 * * * *" => 'null bytes',
    '* 24 * * *' => 'hour field',
    '* 22-2 * * *' => 'hour field',
    '* * 0 * *' => 'day of month field',
    '0 0 30 2 *' => 'never fires',
    '0 0 31 APR,JUN *' => 'never fires',
    '* * * MON *' => 'bad month field',
    '* * * * 8' => 'day of week field',
    '* * * * MON-' => 'day of week field',
    '* * * *' => 'five fields',
    '0 * * * * *' => 'five fields',
    '@reboot' => 'five fields',
    '' => 'five fields',
    str_repeat('1,', 1000) . '1 * * * *' => 'at most',
];
foreach ($faults as $cron => $fault) {
    throws(ValueError::class, $fault, fn () => $queue->schedule('bad', $cron, ''));
}
foreach (['Mars/Olympus', ''] as $zone) {
    throws(ValueError::class, 'time zone', fn () => $queue->schedule('bad', '@daily', '', $zone));
}

same([true, false, []], [$queue->unschedule('digest'), $queue->unschedule('digest'), $queue->getSchedules()]);
same([], leftovers($url));
echo "ok\n";
?>
--EXPECT--
ok
