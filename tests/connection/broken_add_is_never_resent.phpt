--TEST--
An add whose connection breaks is not sent again, and says that its outcome is unknown
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$proxy = new Proxy(redis());
$queue = new Rq\Queue($proxy->url('?timeout=1'), 'mail');
$queue->addMessage('first');

$faults = [
    fn () => $proxy->cutReply('parcel'),
    fn () => $proxy->cutReply('parcel', 1),
    fn () => $proxy->swallowReply('parcel'),
];
foreach ($faults as $index => $fault) {
    $fault();
    throws(Rq\ConnectionException::class, 'outcome is unknown', fn () => $queue->addMessage('parcel'));
    same($index + 2, $queue->getLength());
}

$proxy->cutReply('parcel');
throws(Rq\ConnectionException::class, 'outcome is unknown', fn () => $queue->addMessages(['parcel', 'parcel']));
same(6, $queue->getLength());

// One that was never written is known not to be there.
$direct = new Rq\Queue(redis()->url(), 'mail');
$direct->getLength();
redis()->stop();
lacks('unknown', throws(Rq\ConnectionException::class, 'refused', fn () => $direct->addMessage(1))->getMessage());
echo "ok\n";
?>
--EXPECT--
ok
