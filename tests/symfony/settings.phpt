--TEST--
A wrong option or an unreachable store gives Messenger's own exceptions
--FILE--
<?php

use App\Step;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Exception\TransportException;

require __DIR__ . '/symfony.inc';

$open = fn ($dsn, $options = []) => (new Rq\Toolkit\Symfony\TransportFactory())
    ->createTransport($dsn, $options, new Symfony\Component\Messenger\Transport\Serialization\PhpSerializer());
$url = redis()->url();

$open("rq+$url?prefix=shop:&queue=a%26b", ['queue' => 'overridden'])->send(new Envelope(new Step('a')));
same(1, count(new Rq\Queue("$url?prefix=shop:", 'a&b')));

$file = $open('rq+sqlite://' . scratch('queue.db'));
$file->send(new Envelope(new Step('b')));
throws(TransportException::class, 'never failed', fn () => $file->reject($file->all()[0]));
same('b', $file->get()[0]->getMessage()->name);

throws(InvalidArgumentException::class, '"stream"', fn () => $open("rq+$url", ['stream' => 'x']));
throws(InvalidArgumentException::class, 'must be a number', fn () => $open("rq+$url?lease=soon"));
throws(ValueError::class, 'leese', fn () => $open("rq+$url?leese=5"));
throws(LogicException::class, 'not received', fn () => $file->ack(new Envelope(new Step('c'))));
throws(TransportException::class, 'refused', fn () => $open('rq+redis://127.0.0.1:' . free_port())->get());
echo "ok\n";
?>
--EXPECT--
ok
