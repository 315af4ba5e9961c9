--TEST--
A body comes back identical, whatever serialize_precision is
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

function random_body(int $depth): mixed
{
    return match (mt_rand(0, $depth ? 6 : 3)) {
        0 => mt_rand() * mt_rand(-9, 9),
        1 => mt_rand() / 7 * 10 ** mt_rand(-300, 290),
        2 => implode(array_map(fn () => chr(mt_rand(0, 255)), range(0, mt_rand(0, 40)))),
        3 => [null, true, false, '', []][mt_rand(0, 4)],
        4 => [random_body($depth - 1), random_body($depth - 1)],
        default => [mt_rand() => random_body($depth - 1), "k\0" . mt_rand() => random_body($depth - 1)],
    };
}

mt_srand(1);
$bodies = [PHP_INT_MAX, PHP_INT_MIN, 0, 1.0, -0.0, 0.1 + 0.2, INF, -INF, NAN, PHP_FLOAT_MIN, [], [[]], '0', '', "\0"];
$bodies = [...$bodies, "caf\xE9", 'i:1;', 'O:8:"stdClass":0:{}', "\r\n", null, true, false, [3 => 'c', 1 => 'a']];
$bodies = [...$bodies, $bodies, ...array_map(fn () => random_body(4), range(1, 300))];
$exactly = function (mixed $body) {
    ini_set('serialize_precision', '17');
    return serialize($body);
};

$queue = new Queue(store(), 'jobs');
foreach (['-1', '3'] as $precision) {
    ini_set('serialize_precision', $precision);
    $queue->addMessages($bodies);
    same($precision, ini_get('serialize_precision'));
    same(array_map($exactly, $bodies), array_map($exactly, drain($queue)));
}

// References are stored as the values that they held at the time.
$shared = 1;
$queue->addMessage([&$shared, &$shared]);
$shared = 2;
same([[1, 1]], drain($queue));
echo "ok\n";
?>
--EXPECT--
ok
