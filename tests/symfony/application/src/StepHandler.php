<?php

namespace App;

use RuntimeException;
use Symfony\Component\Messenger\Attribute\AsMessageHandler;
use Symfony\Component\Messenger\Exception\UnrecoverableMessageHandlingException;
use Symfony\Component\Messenger\MessageBusInterface;
use Symfony\Component\Messenger\Stamp\DispatchAfterCurrentBusStamp;

#[AsMessageHandler]
class StepHandler
{
    public function __construct(private MessageBusInterface $bus)
    {
    }

    public function __invoke(Step $step): void
    {
        note($step->name);
        note(microtime(true), 'times');
        if (str_starts_with($step->action, 'dispatch')) {
            $this->bus->dispatch(new Step("after $step->name"), [new DispatchAfterCurrentBusStamp()]);
        }
        match ($step->action) {
            'return', 'dispatch' => null,
            'throw' => notes('mended') || throw new RuntimeException('the handler broke'),
            'give up', 'dispatch and give up' => notes('mended') || throw new UnrecoverableMessageHandlingException(),
            'hold' => wait_until(fn () => notes('go'), 'the test to let the message go'),
            'die' => posix_kill(getmypid(), SIGKILL),
        };
    }
}
