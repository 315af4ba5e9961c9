<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

/** A body as a Laravel job or a Symfony message. */
final class Export
{
    public static int $handled = 0;

    /** @param array<string, int|string> $body */
    public function __construct(public readonly array $body)
    {
    }

    /** @return list<self> */
    public static function all(Workload $work): array
    {
        return array_map(fn (array $body): self => new self($body), iterator_to_array($work->bodies(), false));
    }

    public function handle(): void
    {
        self::$handled++;
    }
}
