--TEST--
Random cron expressions are due when dragonmantank/cron-expression says
--FILE--
<?php

use Rq\{Queue};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/clock.inc';

require 'Cron/autoload.php';

error_reporting(E_ALL & ~E_DEPRECATED);

function random_field(int $least, int $most, array $names = []): string
{
    $item = function ($from, $to) use ($least, $names) {
        $first = mt_rand($from, $to - 1);
        $last = mt_rand($first + 1, $to);
        $name = fn ($value) => $names[$value - $least] ?? $value;
        $ranges = ["$first-$last", "{$name($first)}-{$name($last)}", "$first-$last/" . mt_rand(1, $last - $first)];
        return [$first, $last, $name($first), ...$ranges][mt_rand(0, 5)];
    };
    // The library passes over times when a list of hours or minutes does not ascend.
    $list = $item($least, $middle = intdiv($least + $most, 2)) . ',' . $item($middle + 1, $most);
    $single = $item($least, $most);
    return ['*', '*', '*/' . mt_rand(2, $most - $least), $single, $single, $list][mt_rand(0, 5)];
}

mt_srand((int) getenv('RQ_TEST_SEED') ?: 1);
$queue = new Queue(redis_with_clock()->url(), 'cron');
$zones = ['UTC', 'Europe/Berlin', 'America/New_York', 'Asia/Kathmandu', 'Australia/Sydney', 'Pacific/Kiritimati'];
$compared = 0;

for ($case = 0; $case < 600; $case++) {
    $cron = $case % 20 ? implode(' ', [
        random_field(0, 59),
        random_field(0, 23),
        mt_rand(0, 20) ? random_field(1, 29) : 'L',
        random_field(1, 12, explode(' ', 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC')),
        random_field(0, 6, explode(' ', '0 MON TUE WED THU FRI SAT')), // the library misreads a range from SUN
    ]) : ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@hourly', '0 0 31 * 7'][mt_rand(0, 6)];
    $zone = new DateTimeZone($zones[array_rand($zones)]);
    $now = 60 * mt_rand(28_000_000, 40_000_000);

    set_clock($now);
    $queue->schedule('case', $cron, '', $zone->getName());
    $due = (int) $queue->getSchedules()['case']['dueAt'];
    $queue->unschedule('case');

    // The two differ on purpose about times that a change of the clocks skips or repeats.
    $expected = (new Cron\CronExpression($cron))->getNextRunDate(new DateTime("@$now"), timeZone: $zone->getName());
    $offset = fn (int $time) => $zone->getOffset(new DateTime("@$time"));
    $first = min($due, $expected->getTimestamp());
    if ($offset($first - 7200) === $offset($first + 7200)) {
        same($expected->format('c'), $expected->setTimestamp($due)->format('c'), "$cron after $now:");
        $compared++;
    }
}
between(570, 600, $compared);
echo "ok\n";
?>
--EXPECT--
ok
