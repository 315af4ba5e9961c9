--TEST--
Random calls give the same responses on Redis as on SSDB
--FILE--
<?php

use Rq\Ssdb;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/stand_in.inc';

$servers = [new Ssdb('ssdb://127.0.0.1:' . SsdbStandIn::start()), new Ssdb(redis()->url())];
$methods = array_slice((new ReflectionClass(Ssdb::class))->getMethods(), 1);
$texts = ['a', 'b', '', '7', '10', "\0\r\n\xff", '导出'];

mt_srand((int) (getenv('RQ_TEST_SEED') ?: 1));
for ($i = 0; $i < 2000; $i++) {
    $method = $methods[array_rand($methods)];
    $arguments = array_map(fn (ReflectionParameter $parameter) => match ($parameter->name) {
        'name' => ['export', 'a*'][mt_rand(0, 1)],
        'size' => mt_rand(1, 3),
        'index', 'begin', 'end', 'by' => mt_rand(-4, 4),
        default => $texts[array_rand($texts)],
    }, $method->getParameters());
    [$expected, $actual] = array_map(fn ($ssdb) => @$method->invoke($ssdb, ...$arguments), $servers);
    same([$expected->code, $expected->data], [$actual->code, $actual->data], $method->name . describe($arguments));
}
echo "ok\n";
?>
--EXPECT--
ok
