<?php

declare(strict_types=1);

namespace Rq\Toolkit\Input;

use Rq\Message;
use Rq\Queue;

/** Turns batches of text into tasks, and knows exactly how far it got. */
final class Loader
{
    /** Tasks stored. */
    public int $added = 0;

    /** The key of the last item that the store has dealt with, as it has with all before it. */
    public ?int $last = null;

    /** @param array<string, mixed> $options Named arguments for each Message. */
    public function __construct(
        private readonly Queue $queue,
        private readonly bool $decodes,
        private readonly array $options = [],
    ) {
    }

    /**
     * @param array<int, string> $items
     * @throws BadItem After the items before it have been stored.
     */
    public function load(array $items): void
    {
        if (!$this->decodes) {
            $this->store($items);
            return;
        }
        $bodies = [];
        foreach ($items as $key => $item) {
            try {
                $bodies[$key] = json_decode($item, true, 512, JSON_THROW_ON_ERROR | JSON_BIGINT_AS_STRING);
            } catch (\JsonException $exception) {
                $this->store($bodies);
                throw new BadItem($key, 'is not one whole JSON value (' . lcfirst($exception->getMessage()) . ')');
            }
        }
        $this->store($bodies);
    }

    /** @param array<int, mixed> $bodies */
    private function store(array $bodies): void
    {
        if ($this->options !== []) {
            $bodies = array_map(fn (mixed $body): Message => new Message($body, ...$this->options), $bodies);
        }
        try {
            $this->added += $this->queue->addMessages($bodies);
            $this->last = array_key_last($bodies) ?? $this->last;
        } catch (\Throwable $exception) {
            $this->added += $exception->getCode();
            $this->last = array_keys($bodies)[$exception->getCode() - 1] ?? $this->last;
            // Its own message counts from the start of this batch, which would contradict the total.
            throw $exception->getPrevious() ?? $exception;
        }
    }
}
