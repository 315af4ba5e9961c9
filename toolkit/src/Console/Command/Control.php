<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Queue;
use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;

/** A command that does one thing to each queue that it is given. */
final class Control implements Command
{
    /**
     * @param \Closure(Queue): void $action
     * @param string $outcome A format for the queue's name.
     */
    private function __construct(
        private readonly Usage $usage,
        private readonly \Closure $action,
        private readonly string $outcome,
    ) {
    }

    public static function pause(): self
    {
        $usage = new Usage('QUEUE...', 'Let no more tasks start; running ones finish, and adding goes on');

        return new self($usage, static fn (Queue $queue) => $queue->pause(), 'Paused %s.');
    }

    public static function resume(): self
    {
        $usage = new Usage('QUEUE...', 'Let the tasks of paused queues start again');

        return new self($usage, static fn (Queue $queue) => $queue->resume(), 'Resumed %s.');
    }

    public static function restart(): self
    {
        $usage = new Usage('[QUEUE...]', 'Have workers finish their task and start again, after a deploy', [], (
            'Without a QUEUE, it reaches the workers of every queue. "php-rq work" replaces its processes with ones '
            . 'that load the new code. Any other Worker returns from run(), for its supervisor to start again.'
        ));

        return new self($usage, static fn (Queue $queue) => $queue->stopWorkers(), 'Restarting the workers of %s.');
    }

    public function usage(): Usage
    {
        return $this->usage;
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $queues = $arguments->queues()->select($arguments->operands);
        foreach ($queues as $queue) {
            ($this->action)($queue);
            $terminal->line(sprintf($this->outcome, $queue->getName()));
        }
        if ($queues === []) {
            $terminal->line('This store has no queues yet.');
        }
        return Application::OK;
    }
}
