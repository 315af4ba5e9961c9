<?php

declare(strict_types=1);

namespace Rq\Toolkit\Input;

/** Puts SIGINT or SIGTERM off until a command is between two batches, and knows what is in. A second one ends it. */
final class Interruption
{
    /** A signal that comes just before a wait does not end it. */
    private const LOOK_EVERY_MICROSECONDS = 200_000;

    private ?int $signal = null;

    public function __construct()
    {
        if (!function_exists('pcntl_signal')) {
            return;
        }
        pcntl_async_signals(true);
        foreach ([SIGINT, SIGTERM] as $signal) {
            pcntl_signal($signal, function (int $signal): void {
                $this->signal = $signal;
                pcntl_signal($signal, SIG_DFL);
            }, restart_syscalls: false);
        }
    }

    /** @throws Interrupted */
    public function check(): void
    {
        if ($this->signal !== null) {
            throw new Interrupted($this->signal);
        }
    }

    /**
     * Waits until the stream can be read, since PHP goes on with a read that a signal has cut short.
     *
     * @param resource $stream
     * @throws Interrupted
     */
    public function await(mixed $stream): void
    {
        do {
            [$readable, $none] = [[$stream], null];
            $ready = @stream_select($readable, $none, $none, 0, self::LOOK_EVERY_MICROSECONDS);
            $this->check();
        } while ($ready === 0);
    }
}
