<?php

use Rq\State;

/** A task in the model. Its body is its number. */
final class ModelTask
{
    public State $state;
    public int $attempts = 0;
    public int $releases = 0;
    public ?string $error = null;
    public mixed $result = null;

    /** Its delay is a long one, which does not pass during the test. */
    public bool $waits;

    public function __construct(
        public int $number,
        float $delay = 0,
        public int $priority = 0,
        public ?string $id = null,
        public float $keep = 0,
        public ?string $debounce = null,
        public ?string $group = null,
        public ?int $maxAttempts = null,
    ) {
        $this->waits = $delay > 1;
    }
}

/** What a queue should do, in plain PHP. A span of time has either passed at once, or never does. */
final class QueueModel
{
    public const MAX_ATTEMPTS = 3;

    /** @var array<int, ModelTask> by number; those that are ready stand in the order in which they became so */
    public array $tasks = [];

    /** @var array<string, array<int, ModelTask>> each group's tasks, the head first */
    private array $groups = [];

    public array $totals = ['added' => 0, 'confirmed' => 0, 'failed' => 0, 'discarded' => 0];
    public bool $paused = false;
    public ?int $concurrency = null;
    public ?int $rate = null;
    private int $granted = 0;

    /** @return list<ModelTask> */
    public function in(State ...$states): array
    {
        $tasks = array_filter($this->tasks, fn ($task) => in_array($task->state, $states, true));
        usort($tasks, fn ($a, $b) => $b->priority <=> $a->priority);
        return $tasks;
    }

    public function find(string $id): ?ModelTask
    {
        return current(array_filter($this->tasks, fn ($task) => $task->id === $id)) ?: null;
    }

    public function add(ModelTask $task): bool
    {
        $namesake = $task->id === null ? null : $this->find($task->id);
        $isReplaced = fn ($other) => $task->debounce !== null && $other->debounce === $task->debounce && $other->waits;
        $replaced = current(array_filter($this->tasks, $isReplaced));
        if ($namesake && $namesake !== $replaced && $namesake->state !== State::Dead) {
            return false;
        }
        $namesake && $namesake !== $replaced && $this->discard($namesake);
        $replaced && $this->discard($replaced);
        $this->totals['added']++;
        $this->join($task);
        return true;
    }

    public function limit(?int $concurrency, ?int $rate): void
    {
        [$this->concurrency, $this->rate] = [$concurrency, $rate];
        $this->granted = $rate === null ? 0 : $this->granted;
    }

    /** @return list<ModelTask> */
    public function take(int $size): array
    {
        $slots = ($this->concurrency ?? INF) - count($this->in(State::Running));
        $size = $this->paused ? 0 : (int) max(0, min($size, $slots, ($this->rate ?? INF) - $this->granted));
        $taken = array_slice($this->in(State::Ready), 0, $size);
        foreach ($taken as $task) {
            [$task->state, $task->debounce] = [State::Running, null];
            $this->granted += $this->rate === null ? 0 : 1;
        }
        return $taken;
    }

    public function confirm(ModelTask $task, mixed $result = null): void
    {
        $this->totals['confirmed']++;
        [$task->state, $task->result] = [State::Done, $result];
        $this->leaveGroup($task);
        if ($task->keep < 1) {
            unset($this->tasks[$task->number]);
        }
    }

    public function fail(ModelTask $task, string $error, bool $retry, float $delay): void
    {
        $this->totals['failed']++;
        $task->error = $error;
        if (++$task->attempts >= ($task->maxAttempts ?? self::MAX_ATTEMPTS) || !$retry) {
            $task->state = State::Dead;
            $this->leaveGroup($task);
        } else {
            $task->waits = $delay > 1;
            $this->enqueue($task);
        }
    }

    public function release(ModelTask $task, float $delay): void
    {
        $task->releases++;
        $task->waits = $delay > 1;
        $delay > 0 ? $this->enqueue($task) : $this->putBack([$task]);
    }

    /** @param list<ModelTask> $tasks */
    public function putBack(array $tasks): void
    {
        foreach (array_reverse($tasks) as $task) {
            $task->state = State::Ready;
            $this->tasks = [$task->number => $task] + $this->tasks;
        }
    }

    public function retry(?ModelTask $task): bool
    {
        if ($task?->state === State::Dead) {
            $task->attempts = $task->releases = 0;
            $this->join($task);
        } elseif ($task?->state === State::Delayed) {
            $task->waits = false;
            $this->enqueue($task);
        } else {
            return false;
        }
        return true;
    }

    public function remove(?ModelTask $task): bool
    {
        if (!$task || $task->state === State::Running) {
            return false;
        }
        $this->discard($task);
        return true;
    }

    /** Those behind a head go before it, or they would take its place. */
    public function clear(State ...$states): int
    {
        $tasks = $this->in(...$states);
        usort($tasks, fn ($a, $b) => ($b->state === State::Blocked) <=> ($a->state === State::Blocked));
        array_map($this->discard(...), $tasks);
        return count($tasks);
    }

    private function discard(ModelTask $task): void
    {
        $this->totals['discarded'] += $task->state === State::Done ? 0 : 1;
        unset($this->tasks[$task->number]);
        $this->leaveGroup($task);
    }

    private function join(ModelTask $task): void
    {
        $this->enqueue($task);
        if ($task->group !== null) {
            $task->state = empty($this->groups[$task->group]) ? $task->state : State::Blocked;
            $this->groups[$task->group][$task->number] = $task;
        }
    }

    private function enqueue(ModelTask $task): void
    {
        $task->state = $task->waits ? State::Delayed : State::Ready;
        unset($this->tasks[$task->number]);
        $this->tasks[$task->number] = $task;
    }

    private function leaveGroup(ModelTask $task): void
    {
        unset($this->groups[$task->group ?? ''][$task->number]);
        $head = current($this->groups[$task->group ?? ''] ?? []);
        if ($head && $head->state === State::Blocked) {
            $this->enqueue($head);
        }
    }
}
