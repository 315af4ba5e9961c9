--TEST--
The proxy spoils only the chosen reply, after the server has run the request
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$proxy = new Proxy(redis());
$connect = fn () => new RespConnection("tcp://127.0.0.1:$proxy->port");

$connection = $connect();
$proxy->cutReply('INCR');
same('OK', $connection->call('SET', 'large', $large = random_bytes(2_000_000)));
same($large, $connection->call('GET', 'large'));
throws(RuntimeException::class, 'did not answer', fn () => $connection->call('INCR', 'n'));

$proxy->delayReply(0.1);
$start = microtime(true);
same(2, $connect()->call('INCR', 'n'));
check(microtime(true) - $start >= 0.1);

$proxy->swallowReply();
($connection = $connect())->send('INCR', 'n');
wait_until(fn () => $proxy->faults() === 3);
$proxy->cut();
throws(RuntimeException::class, 'did not answer', $connection->read(...));

$proxy->stall();
($connection = $connect())->send('INCR', 'n');
redis()->freeze();
redis()->thaw();
same('3', redis()->call('GET', 'n'));
$proxy->resume();
same(4, $connection->read());

redis()->restart(['requirepass' => 'secret']);
same('4', redis()->call('GET', 'n'));
echo "ok\n";
?>
--EXPECT--
ok
