<?php

declare(strict_types=1);

namespace Rq\Toolkit\Symfony;

use Rq\Queue;
use SensitiveParameter;
use Symfony\Component\Messenger\Exception\InvalidArgumentException;
use Symfony\Component\Messenger\Transport\Serialization\SerializerInterface;
use Symfony\Component\Messenger\Transport\TransportFactoryInterface;

/** @implements TransportFactoryInterface<Transport> */
final class TransportFactory implements TransportFactoryInterface
{
    private const NUMBERS = ['lease' => 10, 'max_crashes' => 3, 'wait' => 0];

    /** @param array<string, mixed> $options */
    public function supports(#[SensitiveParameter] string $dsn, array $options): bool
    {
        return Dsn::isRq($dsn);
    }

    /** @param array<string, mixed> $options */
    public function createTransport(
        #[SensitiveParameter] string $dsn,
        array $options,
        SerializerInterface $serializer,
    ): Transport {
        // Named after its transport, a queue is never shared by accident with the failure transport on the same DSN.
        $defaults = ['queue' => $options['transport_name'] ?? 'messages', ...self::NUMBERS];
        [$url, $fromDsn] = Dsn::split($dsn, array_keys($defaults));
        unset($options['transport_name']);
        $options = $fromDsn + $options + $defaults;

        foreach ($options as $name => $value) {
            if (!isset($defaults[$name])) {
                $known = implode(', ', array_keys($defaults));
                throw new InvalidArgumentException("The rq transport has no option \"$name\", only $known.");
            }
            if (isset(self::NUMBERS[$name]) && !is_numeric($value)) {
                throw new InvalidArgumentException("The option \"$name\" of the rq transport must be a number.");
            }
        }
        $queue = new Queue(
            $url,
            (string) $options['queue'],
            lease: (float) $options['lease'],
            maxCrashes: (int) $options['max_crashes'],
        );

        return new Transport($queue, $serializer, (float) $options['wait']);
    }
}
