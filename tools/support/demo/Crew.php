<?php

declare(strict_types=1);

namespace Rq\Demo;

use Rq\Queue;
use Rq\Task;
use Rq\Worker;
use RuntimeException;

/** The worker processes. The first to take the fatal line gets SIGKILL before it can confirm it. */
final class Crew
{
    /** @var array<int, int> the processes that live, by worker number */
    private array $pids = [];

    public function __construct(Queue $queue, Ledger $ledger, int $size, public readonly int $fatalLine)
    {
        for ($number = 1; $number <= $size; $number++) {
            $this->pids[$number] = match ($pid = pcntl_fork()) {
                -1 => throw new RuntimeException('Cannot start a worker'),
                0 => $this->work($queue, $ledger, $number),
                default => $pid,
            };
        }
    }

    public function isAlive(int $number): bool
    {
        return isset($this->pids[$number]);
    }

    /** @return array<int, int> the processes that were killed since the last call, by worker number */
    public function newlyKilled(): array
    {
        $killed = [];
        foreach ($this->pids as $number => $pid) {
            if (pcntl_waitpid($pid, $status, WNOHANG) === $pid) {
                unset($this->pids[$number]);
                $killed[$number] = pcntl_wifsignaled($status) && pcntl_wtermsig($status) === SIGKILL
                    ? $pid
                    : throw new RuntimeException("Worker $number ended unbidden");
            }
        }
        return $killed;
    }

    public function stop(): void
    {
        array_map(fn (int $pid) => posix_kill($pid, SIGTERM), $this->pids);
        array_map(fn (int $pid) => pcntl_waitpid($pid, $status), $this->pids);
        $this->pids = [];
    }

    private function work(Queue $queue, Ledger $ledger, int $number): never
    {
        posix_setpgid(0, 0); // Ctrl-C is for the parent, which then stops the workers in good order
        pcntl_signal(SIGTERM, SIG_DFL);

        $record = $ledger->recorder($number);
        $worker = new Worker();
        $worker->handle($queue, function (Task $task) use ($record, $ledger) {
            ['line' => $line, 'text' => $text] = $task->getBody();
            $record($line, $text);
            if ($line === $this->fatalLine && $ledger->isFirstVisit()) {
                posix_kill(posix_getpid(), SIGKILL);
            }
        });
        $worker->run();
        exit;
    }
}
