<?php

declare(strict_types=1);

namespace Rq\Toolkit\Symfony;

use Closure;
use Rq\Exception;
use Rq\Message;
use Rq\Queue;
use Rq\State;
use Rq\Task;
use Rq\TaskInfo;
use Rq\Toolkit\Listing;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Exception\LogicException;
use Symfony\Component\Messenger\Exception\MessageDecodingFailedException;
use Symfony\Component\Messenger\Exception\TransportException;
use Symfony\Component\Messenger\Stamp\DelayStamp;
use Symfony\Component\Messenger\Stamp\MessageDecodingFailedStamp;
use Symfony\Component\Messenger\Stamp\SentToFailureTransportStamp;
use Symfony\Component\Messenger\Stamp\TransportMessageIdStamp;
use Symfony\Component\Messenger\Transport\Receiver\ListableReceiverInterface;
use Symfony\Component\Messenger\Transport\Receiver\MessageCountAwareInterface;
use Symfony\Component\Messenger\Transport\Serialization\SerializerInterface;
use Symfony\Component\Messenger\Transport\TransportInterface;
use Throwable;

/** A Messenger transport on one rq queue. Messenger retries by sending a new message, so no task is failed here. */
final class Transport implements TransportInterface, MessageCountAwareInterface, ListableReceiverInterface
{
    public function __construct(
        private readonly Queue $queue,
        private readonly SerializerInterface $serializer,
        private readonly float $wait = 0,
    ) {
    }

    public function send(Envelope $envelope): Envelope
    {
        // Only failed messages pay for a record, by which the messenger:failed commands find and remove them.
        $id = $envelope->last(SentToFailureTransportStamp::class) ? bin2hex(random_bytes(8)) : null;
        $delay = max(0, $envelope->last(DelayStamp::class)?->getDelay() ?? 0) / 1000;
        $message = new Message($this->serializer->encode($envelope), $delay, id: $id);
        self::attempt(fn () => $this->queue->addMessage($message));

        return $id === null ? $envelope : $envelope->with(new TransportMessageIdStamp($id));
    }

    /** @return list<Envelope> */
    public function get(): array
    {
        return self::attempt(function (): array {
            $task = $this->queue->getTask($this->wait);
            try {
                return $task ? [self::stamp($this->decode($task->getBody()), $task)] : [];
            } catch (Throwable $error) {
                // Another kind of error may pass, as when the serializer needs a database, so that one backs off.
                $task->fail($error, retry: !$error instanceof MessageDecodingFailedException);
                throw $error;
            }
        });
    }

    public function ack(Envelope $envelope): void
    {
        $task = $envelope->last(ReceivedTaskStamp::class)->task
            ?? throw new LogicException('This envelope was not received from an rq transport.');
        self::attempt(fn () => $task instanceof Task ? $task->confirm() : $this->remove($task));
    }

    public function reject(Envelope $envelope): void
    {
        $this->ack($envelope);
    }

    /** Messages that a worker could take now. */
    public function getMessageCount(): int
    {
        return self::attempt($this->queue->getLength(...));
    }

    /** @return list<Envelope> */
    public function all(?int $limit = null): array
    {
        // Read to the end first: callers remove messages as they go, which would shift the pages.
        $tasks = self::attempt(fn () => [...Listing::of($this->queue, State::Ready, $limit ?? PHP_INT_MAX)]);

        return array_map($this->inspect(...), $tasks);
    }

    public function find(mixed $id): ?Envelope
    {
        $task = self::attempt(fn () => $this->queue->find((string) $id));

        return $task && $task->state !== State::Running ? $this->inspect($task) : null;
    }

    /** A message that cannot be decoded shows as its error, so that it hides no others and can be removed. */
    private function inspect(TaskInfo $task): Envelope
    {
        try {
            return self::stamp($this->decode($task->body), $task);
        } catch (Throwable $error) {
            return self::stamp(new Envelope($error, [new MessageDecodingFailedStamp()]), $task);
        }
    }

    private function decode(mixed $body): Envelope
    {
        /** @var array{body: string, headers?: array<string, string>} $encoded */
        $encoded = is_array($body) ? $body : ['body' => $body];

        return $this->serializer->decode($encoded);
    }

    private static function stamp(Envelope $envelope, Task|TaskInfo $task): Envelope
    {
        $id = new TransportMessageIdStamp($task instanceof Task ? $task->getId() : $task->id);

        return $envelope->withoutAll(TransportMessageIdStamp::class)->with($id, new ReceivedTaskStamp($task));
    }

    private function remove(TaskInfo $task): void
    {
        if (!$this->queue->remove($task->id)) {
            throw new TransportException("Message $task->id was not removed: it is gone, is running, or never failed.");
        }
    }

    /**
     * @template T
     * @param Closure(): T $call
     * @return T
     */
    private static function attempt(Closure $call): mixed
    {
        try {
            return $call();
        } catch (Exception $error) {
            throw new TransportException($error->getMessage(), 0, $error);
        }
    }
}
