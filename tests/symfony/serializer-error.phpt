--TEST--
Any error from the serializer uses an attempt, so that one message cannot end workers for ever
--FILE--
<?php

use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Transport\Serialization\PhpSerializer;

require __DIR__ . '/symfony.inc';

$serializer = new class () extends PhpSerializer {
    public function decode(array $encodedEnvelope): Envelope
    {
        throw new JsonException('not JSON');
    }
};
$queue = new Rq\Queue(redis()->url(), 'async', maxAttempts: 2, backoff: [0]);
$transport = new Rq\Toolkit\Symfony\Transport($queue, $serializer);
$queue->addMessage('{');

throws(JsonException::class, 'not JSON', $transport->get(...));
same([1, 0, 0, 0], counts());
throws(JsonException::class, 'not JSON', $transport->get(...));
same([0, 0, 0, 1], counts());
echo "ok\n";
?>
--EXPECT--
ok
