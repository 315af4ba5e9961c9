<?php

declare(strict_types=1);

namespace Rq\Toolkit\Symfony;

use Rq\Task;
use Rq\TaskInfo;
use Symfony\Component\Messenger\Stamp\NonSendableStampInterface;

/** The task that an envelope came from: leased by get(), or only looked at by all() or find(). */
final class ReceivedTaskStamp implements NonSendableStampInterface
{
    public function __construct(public readonly Task|TaskInfo $task)
    {
    }
}
