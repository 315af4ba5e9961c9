<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use DomainException;
use Symfony\Component\Messenger\Bridge\Redis\Transport\RedisTransportFactory;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Transport\Receiver\MessageCountAwareInterface;
use Symfony\Component\Messenger\Transport\Serialization\PhpSerializer;
use Symfony\Component\Messenger\Transport\TransportFactoryInterface;
use Symfony\Component\Messenger\Transport\TransportInterface;

/** A Messenger transport, by default Symfony's own for Redis, without the worker around it. */
final class Symfony extends Contender
{
    /**
     * @param TransportFactoryInterface<TransportInterface> $factory
     * @param array<string, mixed> $options
     */
    public function __construct(
        // @phpstan-ignore class.notFound, parameter.defaultValue (it comes from Debian's package)
        private readonly TransportFactoryInterface $factory = new RedisTransportFactory(),
        private readonly string $scheme = 'redis',
        private readonly array $options = ['delete_after_ack' => true],
    ) {
    }

    public function fill(int $port, Workload $work): void
    {
        $transport = $this->open($port);
        foreach (Export::all($work) as $message) {
            $transport->send(new Envelope($message));
        }
    }

    public function drain(int $port, Workload $work): void
    {
        $transport = $this->open($port);
        while ($envelopes = [...$transport->get()]) {
            foreach ($envelopes as $envelope) {
                $message = $envelope->getMessage();
                assert($message instanceof Export);
                try {
                    $work->handle($message->body);
                    $transport->ack($envelope);
                } catch (DomainException) {
                    $transport->send($envelope);
                    $transport->reject($envelope);
                }
            }
        }
    }

    public function size(int $port): int
    {
        $transport = $this->open($port);

        return $transport instanceof MessageCountAwareInterface
            ? $transport->getMessageCount()
            : count([...$transport->get()]);
    }

    private function open(int $port): TransportInterface
    {
        return $this->factory->createTransport("$this->scheme://127.0.0.1:$port", $this->options, new PhpSerializer());
    }
}
