<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use Closure;
use Illuminate\Contracts\Queue\ClearableQueue;
use Illuminate\Contracts\Queue\Queue as QueueContract;
use Illuminate\Queue\Attributes\Delay;
use Illuminate\Queue\InvalidPayloadException;
use Illuminate\Queue\Queue as BaseQueue;
use Rq\Message;
use Rq\Queue;
use SensitiveParameter;
use SensitiveParameterValue;
use UnitEnum;

use function Illuminate\Support\enum_value;

/** Laravel's queue driver for rq. A payload is the body of a task, and Laravel alone decides when to give up. */
final class RqQueue extends BaseQueue implements QueueContract, ClearableQueue
{
    use QueueInspection;

    private readonly SensitiveParameterValue $store;

    /** @var array<string, Queue> */
    private array $queues = [];

    private bool $laterQueueHadJob = false;

    public function __construct(
        #[SensitiveParameter] string $store,
        private readonly string $default = 'default',
        private readonly float $lease = 10,
        private readonly float $blockFor = 0,
        bool $afterCommit = false,
    ) {
        $this->store = new SensitiveParameterValue($store);
        $this->dispatchAfterCommit = $afterCommit;
    }

    /** The rq queue behind a name, for what Laravel has no word for, such as limit() and getStats(). */
    public function getRqQueue(UnitEnum|string|int|null $queue = null): Queue
    {
        $name = $this->name($queue);
        // @phpstan-ignore function.alreadyNarrowedType (Laravel 12 cannot forward one queue to another)
        $name = method_exists($this, 'resolveQueue') ? $this->resolveQueue($name) : $name;

        return $this->queues[$name] ??= new Queue(
            $this->store->getValue(),
            $name,
            lease: $this->lease,
            maxAttempts: PHP_INT_MAX,
            maxCrashes: PHP_INT_MAX,
        );
    }

    public function push($job, $data = '', $queue = null): mixed
    {
        return $this->enqueue($job, $data, $queue, null, $this->getRqQueue($queue)->addMessage(...));
    }

    public function later($delay, $job, $data = '', $queue = null): mixed
    {
        return $this->enqueue($job, $data, $queue, $delay, $this->getRqQueue($queue)->addMessage(...));
    }

    /** @param array<mixed> $options */
    public function pushRaw($payload, $queue = null, array $options = []): mixed
    {
        $this->getRqQueue($queue)->addMessage($payload);

        return self::idOf($payload);
    }

    /** @param array<object|string> $jobs */
    public function bulk($jobs, $data = '', $queue = null): void
    {
        $target = $this->getRqQueue($queue);
        $messages = [];
        $collect = function (Message|string $message) use (&$messages): void {
            $messages[] = $message;
        };
        foreach ((array) $jobs as $job) {
            $add = $this->shouldDispatchAfterCommit($job) ? $target->addMessage(...) : $collect;
            $this->enqueue($job, $data, $queue, is_object($job) ? $this->delayOf($job) : null, $add);
        }
        $target->addMessages($messages);
    }

    /** @param int $index the queue's place in --queue: only the first waits, and not while the others have work */
    public function pop($queue = null, int $index = 0): ?RqJob
    {
        $task = $this->getRqQueue($queue)->getTask($index === 0 && !$this->laterQueueHadJob ? $this->blockFor : 0);
        $this->laterQueueHadJob = $index > 0 && $task !== null;
        if ($task === null) {
            return null;
        }
        $payload = self::payloadOf($task->getBody());
        if ($payload === null) {
            $task->fail($error = new InvalidPayloadException('This rq task is not a Laravel job.'), retry: false);
            throw $error;
        }

        return new RqJob($this->container, $task, $payload, (string) $this->connectionName, $this->name($queue));
    }

    public function clear($queue = null): int
    {
        return $this->getRqQueue($queue)->clear();
    }

    /** @param Closure(Message|string): mixed $add */
    private function enqueue(
        object|string $job,
        mixed $data,
        UnitEnum|string|int|null $queue,
        mixed $delay,
        Closure $add,
    ): mixed {
        $payload = $this->createPayload($job, $this->name($queue), $data, $delay);
        $send = function (string $payload) use ($delay, $add): mixed {
            $add($delay === null ? $payload : new Message($payload, max(0, $this->secondsUntil($delay))));

            return self::idOf($payload);
        };

        return $this->enqueueUsing($job, $payload, enum_value($queue), $delay, $send);
    }

    private function delayOf(object $job): mixed
    {
        static $hasAttribute;
        $hasAttribute ??= class_exists(Delay::class);

        return $hasAttribute ? $this->getAttributeValue($job, Delay::class, 'delay') : $job->delay ?? null;
    }

    private function name(UnitEnum|string|int|null $queue): string
    {
        return (string) (enum_value($queue) ?: $this->default);
    }

    /** @return array<string, mixed>|null null for what another program added */
    private static function payloadOf(mixed $body): ?array
    {
        $payload = is_string($body) ? json_decode($body, true) : null;

        return isset($payload['job']) ? $payload : null;
    }

    /** Laravel writes the uuid first, which spares decoding the whole job. */
    private static function idOf(string $payload): ?string
    {
        return preg_match('/^\{"uuid":"([^"]+)"/', $payload, $match) ? $match[1] : null;
    }
}
