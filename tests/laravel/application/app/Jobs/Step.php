<?php

namespace App\Jobs;

use Illuminate\Bus\Batchable;
use Illuminate\Contracts\Queue\ShouldQueue;
use Illuminate\Foundation\Queue\Queueable;
use Illuminate\Support\Facades\Cache;
use RuntimeException;

/** Notes "name attempt" when it starts, then does what $plan holds for that attempt; the last entry repeats. */
class Step implements ShouldQueue
{
    use Batchable;
    use Queueable;

    public function __construct(
        public string $name,
        public array $plan = ['return'],
        public ?int $tries = null,
        public ?int $backoff = null,
        public ?int $timeout = null,
    ) {
    }

    public function handle(): void
    {
        note("$this->name {$this->attempts()}");
        note(microtime(true), "$this->name.times");
        match ($this->plan[$this->attempts() - 1] ?? end($this->plan)) {
            'return' => null,
            'throw' => throw new RuntimeException('the job broke'),
            'release' => $this->release(),
            'hold' => wait_until(fn () => notes('go'), 'the test to let the job go'),
            'wait for a lock' => Cache::lock('busy')->block(600),
            'exit' => exit(1),
            'die' => posix_kill(getmypid(), SIGKILL),
        };
    }

    public function failed(): void
    {
        note("$this->name failed");
    }
}
