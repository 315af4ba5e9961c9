<?php

declare(strict_types=1);

namespace Chaos;

use Rq\{Message, Queue, State};

/** Tasks that use every kind of task control in random combinations, on a free queue and a limited one. */
final class ControlledWorkload extends Workload
{
    private const CONCURRENCY = 3;
    private const RATE = 60;
    private const PER = 0.2;
    private const KEEP = 5;

    /** @var array<int, string> */
    private array $groups = [];

    /** @var array<int, true> */
    private array $limited = [];
    private int $began;

    public function __construct(string $url, int $seed)
    {
        parent::__construct($url, $seed);
        $this->began = time();
        $this->queues['limited'] = new Queue($url, 'limited');
        $this->queues['limited']->limit(self::CONCURRENCY, self::RATE, self::PER);
        $this->queues['main']->schedule('tick', '* * * * *', 'scheduled');
    }

    public function add(int $count): void
    {
        $messages = ['limited' => [], 'main' => []];
        for ($i = 0; $i < $count; $i++) {
            $name = $this->oneIn(50) ? 'limited' : 'main';
            array_push($messages[$name], ...$this->messages($name));
        }
        foreach ($this->queues as $name => $queue) {
            $paused = $this->oneIn(10);
            $paused && $queue->pause();
            $duplicates = array_filter($messages[$name], fn (Message $message) => $message->getBody() === 'duplicate');
            same(count($messages[$name]) - count($duplicates), $queue->addMessages($messages[$name]), 'tasks stored:');
            $paused && $queue->resume();
        }
    }

    public function end(): void
    {
        $this->queues['main']->unschedule('tick');
    }

    public function audit(array $runs): void
    {
        $scheduled = count(array_unique(notes('scheduled')));
        between(0, intdiv(time(), 60) - intdiv($this->began, 60), $scheduled, 'scheduled tasks:');
        $this->auditTotals($scheduled);

        $held = array_filter($runs, fn (Run $run) => !$run->maybeStale);
        $this->auditGroups(array_filter($held, fn (Run $run) => isset($this->groups[$run->task])));
        $this->auditLimits(array_values(array_filter($held, fn (Run $run) => isset($this->limited[$run->task]))));

        foreach ($this->queues as $queue) {
            $queue->clear(State::Dead);
            wait_until(fn () => !$queue->getTask() && !$queue->list(State::Done), 'kept records to expire');
        }
    }

    /** One task, with any messages that must come to nothing beside it. A worker that got such a body would fail. */
    private function messages(string $queue): array
    {
        $body = $this->body();
        $number = $body['number'];
        $options = [];
        if ($queue === 'limited') {
            $this->limited[$number] = true;
            $body['micros'] = $this->random->getInt(1000, 5000);
        }
        if ($this->oneIn(3)) {
            $options['priority'] = $this->random->getInt(-3, 3);
        }
        if ($this->oneIn(4)) {
            $options += ['id' => "id-$number", 'keep' => $this->oneIn(2) ? self::KEEP : 0];
        }
        if ($this->oneIn(4)) {
            $group = $this->random->getInt(1, $this->oneIn(20) ? 5 : 2000);
            $options['group'] = $this->groups[$number] = "$queue-$group";
        }
        if ($this->oneIn(10)) {
            $options['delay'] = $this->random->getInt(1, 100) / 1000;
        }
        if ($this->oneIn(100)) {
            $body['release'] = $this->random->getInt(0, 1) / 100;
        }
        if ($this->oneIn(2000)) {
            $body['padding'] = str_repeat('x', 100_000);
        }
        if ($this->oneIn(50)) {
            $this->failures += $body['failures'] = $this->random->getInt(1, 2);
            if ($this->oneIn(10)) {
                $options['maxAttempts'] = $body['failures'];
                $this->doomed[$number] = true;
            }
        }

        if (isset($options['delay']) && $this->oneIn(4)) {
            $replaced = new Message('replaced', delay: 3600, debounce: "key-$number");
            return [$replaced, new Message($body, ...$options, debounce: "key-$number")];
        }
        $repeats = !empty($options['keep']) && !isset($this->doomed[$number]) && $this->oneIn(10);
        return [new Message($body, ...$options), ...($repeats ? [new Message('duplicate', id: $options['id'])] : [])];
    }

    private function auditGroups(array $runs): void
    {
        $latest = [];
        foreach ($runs as $run) {
            $group = $this->groups[$run->task];
            $before = $latest[$group] ?? null;
            if ($before && ($before->task > $run->task || $before->end > $run->start)) {
                fail("in group $group, task $run->task began during or after task $before->task");
            }
            $latest[$group] = $run;
        }
        printf("groups     %d runs in %d groups, one at a time and in order\n", count($runs), count($latest));
    }

    private function auditLimits(array $runs): void
    {
        $running = [];
        $mostAtOnce = $mostInWindow = $oldest = 0;
        foreach ($runs as $index => $run) {
            $running = [...array_filter($running, fn (Run $other) => $other->end > $run->start), $run];
            $mostAtOnce = max($mostAtOnce, count($running));
            // The store counts in whole milliseconds.
            while ($run->start - $runs[$oldest]->start >= (self::PER - 0.002) * 1e9) {
                $oldest++;
            }
            $mostInWindow = max($mostInWindow, $index - $oldest + 1);
        }
        between(1, self::CONCURRENCY, $mostAtOnce, 'tasks at once:');
        // The limit is on leases, and tasks that were leased just before a window may start in it.
        between(1, self::RATE + self::CONCURRENCY, $mostInWindow, 'starts in a window:');
        printf("limits     at most %d at once (limit %d), ", $mostAtOnce, self::CONCURRENCY);
        printf("%d starts in a window (limit %d leases)\n", $mostInWindow, self::RATE);
    }
}
