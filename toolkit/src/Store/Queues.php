<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

use Rq\Client;
use Rq\Queue;

/** The queues that a store has. A misspelt name is an error here, where `new Queue` would give an empty queue. */
final class Queues
{
    private readonly \SensitiveParameterValue $store;

    public function __construct(#[\SensitiveParameter] Client|string $store)
    {
        $this->store = new \SensitiveParameterValue($store);
    }

    /**
     * @param list<string> $names None means all.
     * @return list<Queue>
     */
    public function select(array $names = []): array
    {
        $known = Queue::names($this->store->getValue());
        $unknown = array_diff($names, $known);
        if ($unknown !== []) {
            throw new NotFound(sprintf('This store has no queue named "%s"', reset($unknown)));
        }
        natsort($known);

        return array_map(
            fn (string $name): Queue => new Queue($this->store->getValue(), $name),
            array_values(array_unique($names ?: $known)),
        );
    }

    public function get(string $name): Queue
    {
        return $this->select([$name])[0];
    }
}
