<?php

declare(strict_types=1);

/** A program that a test runs, in a process group of its own. Its output and errors go to one file. */
final class Process
{
    public readonly int $pid;

    /** @var list<self> keeps each process's input open, though the test drops the object */
    private static array $started = [];

    private $handle;
    private $input;
    private string $log;
    private int $linesRead = 0;
    private ?int $status = null;

    /**
     * @param list<string> $command
     * @param array<string, string> $env added to the test's own environment
     */
    public function __construct(array $command, array $env = [], ?string $cwd = null)
    {
        $this->log = tempnam(scratch('.processes'), 'log');
        $descriptors = [['pipe', 'r'], ['file', $this->log, 'a'], ['redirect', 1]];
        $this->handle = proc_open(['setsid', ...$command], $descriptors, $pipes, $cwd, $env + getenv());
        $this->input = $pipes[0];
        $this->pid = $this->poll()['pid'];
        touch(scratch(".processes/$this->pid.group"));
        self::$started[] = $this;
    }

    /** All that it has printed so far. */
    public function output(): string
    {
        return file_get_contents($this->log);
    }

    /** Waits for the next line that it prints. */
    public function line(): string
    {
        $this->waitForOutput('another line', fn ($output) => substr_count($output, "\n") > $this->linesRead);
        return explode("\n", $this->output())[$this->linesRead++];
    }

    /** Waits until it has printed $text. */
    public function waitFor(string $text): self
    {
        $this->waitForOutput("'$text'", fn ($output) => str_contains($output, $text));
        return $this;
    }

    /** Writes a line to its input, where fgets(STDIN) makes a child wait for the test. */
    public function send(string $line = ''): void
    {
        fwrite($this->input, "$line\n");
    }

    public function signal(int $signal): void
    {
        $this->isRunning() && posix_kill($this->pid, $signal);
    }

    public function kill(): void
    {
        $this->signal(SIGKILL);
        $this->wait();
    }

    /** Stops every thread with SIGSTOP, though never during its turn to write a file store, which would block all. */
    public function freeze(): void
    {
        $moves = fn ($stat) => !str_contains(@file_get_contents($stat) ?: ') T ', ') T ');
        wait_until(function () use ($moves) {
            $this->signal(SIGSTOP);
            wait_until(fn () => !array_filter(glob("/proc/$this->pid/task/*/stat"), $moves), 'the process to stop');
            $hasStore = preg_grep('/-lock$/', array_map(fn ($fd) => @readlink($fd), glob("/proc/$this->pid/fd/*")));
            $isWriting = $hasStore && preg_match("/FLOCK +\w+ +WRITE +$this->pid /", file_get_contents('/proc/locks'));
            $isWriting && $this->thaw();
            return !$isWriting;
        }, 'the process to end its write');
    }

    public function thaw(): void
    {
        $this->signal(SIGCONT);
    }

    public function isRunning(): bool
    {
        return $this->status === null && $this->poll()['running'];
    }

    /** Waits for its end. Returns the exit code, or 128 plus the signal that ended it. */
    public function wait(float $seconds = PATIENCE): int
    {
        wait_until(fn () => !$this->isRunning(), 'the process to end', $seconds);
        return $this->status;
    }

    /** Waits for its end, requires success, and returns its output. */
    public function finish(float $seconds = PATIENCE): string
    {
        $this->wait($seconds) === 0 || fail("the process ended with $this->status:\n{$this->output()}");
        return $this->output();
    }

    /** PHP reports an exit code only once, so every look goes through here. */
    private function poll(): array
    {
        $state = proc_get_status($this->handle);
        if (!$state['running']) {
            $this->status = $state['signaled'] ? 128 + $state['termsig'] : $state['exitcode'];
            posix_kill(-$state['pid'], 0) || @unlink(scratch(".processes/{$state['pid']}.group"));
        }
        return $state;
    }

    private function waitForOutput(string $what, callable $arrived): void
    {
        $deadline = hrtime(true) + PATIENCE * 1e9;
        wait_until(fn () => $arrived($this->output()) || !$this->isRunning() || hrtime(true) > $deadline, $what, INF);
        $arrived($this->output()) || fail("the process did not print $what, only:\n{$this->output()}");
    }
}
