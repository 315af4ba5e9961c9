--TEST--
Over a change of the clocks a fixed time fires once, and an hourly one keeps its rhythm
--FILE--
<?php

use Rq\{Queue};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/clock.inc';

$queue = new Queue(redis_with_clock()->url(), 'cron');
$cases = [
    ['30 2 * * *', 'America/New_York', '2030-03-09 12:00', ['03-10 03:30 -04:00', '03-11 02:30 -04:00']],
    ['30 2,3 * * *', 'America/New_York', '2030-03-09 12:00', ['03-10 03:30 -04:00', '03-11 02:30 -04:00']],
    ['30 1 * * *', 'America/New_York', '2030-11-02 12:00', ['11-03 01:30 -04:00', '11-04 01:30 -05:00']],
    ['30 * * * *', 'America/New_York', '2030-03-10 01:00', ['03-10 01:30 -05:00', '03-10 03:30 -04:00']],
    ['@hourly', 'Europe/London', '2030-10-27 00:50', ['10-27 01:00 +01:00', '10-27 01:00 +00:00']],
    ['@daily', 'America/Santiago', '2022-09-10 12:00', ['09-11 01:00 -03:00', '09-12 00:00 -03:00']],
    ['15 2 * * *', 'Australia/Lord_Howe', '2022-10-01 12:00', ['10-02 02:45 +11:00', '10-03 02:15 +11:00']],
    ['0 9 * * *', 'Pacific/Apia', '2011-12-29 12:00', ['12-31 09:00 +14:00', '01-01 09:00 +14:00']],
    ['0 0 29 2 *', '+05:45', '2096-03-01 00:00', ['02-29 00:00 +05:45']],
    ['0 0 L * *', 'UTC', '2032-01-31 00:00', ['02-29 00:00 +00:00', '03-31 00:00 +00:00']],
    ['5/30 0 ? * Saturday-sun', 'UTC', '2030-01-05 00:10', ['01-05 00:35 +00:00', '01-06 00:05 +00:00']],
];
foreach ($cases as [$cron, $zone, $from, $times]) {
    $moment = new DateTime($from, new DateTimeZone($zone));
    foreach ($times as $time) {
        set_clock($moment->getTimestamp());
        $queue->schedule('case', $cron, '', $zone);
        $moment->setTimestamp((int) $queue->getSchedules()['case']['dueAt']);
        same($time, $moment->format('m-d H:i P'), "$cron in $zone:");
        $queue->unschedule('case');
    }
}
echo "ok\n";
?>
--EXPECT--
ok
