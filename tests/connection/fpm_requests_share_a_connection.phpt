--TEST--
Requests under php-fpm share one connection, whatever the last one died of
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$fpm = new Fpm(<<<'PHP'
    $queue = new Rq\Queue($_GET['url'], 'mail');
    $queue->addMessage(getmypid());
    if (isset($_GET['die'])) {
        ini_set('memory_limit', '8M');
        (new Rq\SharedDeque($_GET['url'], 'big'))->toArray();
    }
    echo $queue->getLength();
    PHP);
$url = redis()->url('/2');
(new Rq\SharedDeque($url, 'big'))->append(array_fill(0, 100, str_repeat('x', 100_000)));
$observer = redis()->connect();
$connections = fn () => (int) explode('total_connections_received:', $observer->call('INFO', 'stats'))[1];

$before = $connections();
for ($i = 1; $i <= 20; $i++) {
    same("$i", $fpm->get(['url' => $url]));
}
same($before + 1, $connections());

same('1', $fpm->get(['url' => redis()->url('/3')]));
contains('Allowed memory size', $fpm->get(['url' => $url, 'die' => 1]));
same('22', $fpm->get(['url' => $url]));

redis()->restart();
same('23', $fpm->get(['url' => $url]));
echo "ok\n";
?>
--EXPECT--
ok
