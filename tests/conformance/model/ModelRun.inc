<?php

use Rq\{LeaseLostException, Message, Queue, QueueFullException, State, TaskInfo};

/** Does random things to a queue and to its model, and compares all that can be seen of them after each. */
final class ModelRun
{
    private const BRIEF = 0.001;
    private const LONG = 3600;
    private const MAX_LENGTH = 25;
    private const WEIGHTS = [
        'add' => 18, 'addMany' => 5, 'addCapped' => 2, 'take' => 14, 'confirm' => 10, 'fail' => 12, 'release' => 5,
        'confirmList' => 5, 'releaseList' => 3, 'repair' => 1, 'retry' => 8, 'retryAll' => 1, 'remove' => 6,
        'clear' => 1, 'pause' => 2, 'limit' => 2,
    ];

    private Queue $queue;
    private QueueModel $model;
    private int $numbers = 0;
    private array $history = [];

    /** @var list<array{Rq\TaskList, array<int, array{Rq\Task, ModelTask}>}> each held list, and its open tasks */
    private array $lists = [];

    public function __construct(private string $url, private int $seed)
    {
        mt_srand($seed);
        $this->queue = new Queue($url, 'model', 60, QueueModel::MAX_ATTEMPTS, backoff: [self::LONG]);
        $this->model = new QueueModel();
    }

    public function run(int $steps): void
    {
        $repeat = fn ($name, $weight) => array_fill(0, $weight, $name);
        $actions = array_merge(...array_map($repeat, array_keys(self::WEIGHTS), self::WEIGHTS));
        while ($steps--) {
            $this->history[] = $action = self::any($actions);
            $this->$action();
            $this->compare();
        }
        $this->drain();
    }

    private static function any(array $choices): mixed
    {
        return $choices ? array_values($choices)[mt_rand(0, count($choices) - 1)] : null;
    }

    /** Every seventh body is too large to be stored with its task. */
    private static function body(ModelTask $task): array
    {
        return [$task->number, $task->number % 7 ? '' : str_repeat(chr($task->number), 20_000)];
    }

    private function log(mixed ...$details): void
    {
        $this->history[count($this->history) - 1] .= ' ' . json_encode($details);
    }

    private function expect(mixed $expected, mixed $actual, string $what): void
    {
        if ($expected !== $actual) {
            $story = implode("\n", array_slice($this->history, -25));
            same($expected, $actual, "seed $this->seed, after\n$story\n$what:");
        }
    }

    /** Lets a brief span pass, and takes tasks, which is when the store puts those that fell due in their places. */
    private function pass(?float $span): void
    {
        if ($span === self::BRIEF) {
            usleep(2100);
            $this->compare(ordered: false);
            $this->take();
        }
    }

    /** @return array{Message, ModelTask, array} */
    private function message(array $delays): array
    {
        $options = array_filter([
            'delay' => $delay = self::any($delays),
            'priority' => self::any([0, 0, 0, 1, -1, 100]),
            'id' => $id = mt_rand(0, 1) ? 'id' . mt_rand(1, 25) : null,
            'keep' => $id ? self::any([0, self::LONG]) : 0,
            'debounce' => $delay ? self::any([null, 'x', 'y']) : null,
            'group' => self::any([null, null, null, 'a', 'b', 'c']),
            'maxAttempts' => self::any([null, null, 1, 5]),
        ]);
        $task = new ModelTask(++$this->numbers, ...$options);
        $this->log($task->number, $options);
        return [new Message(self::body($task), ...$options), $task, $options];
    }

    private function add(): void
    {
        [$message, $task, $options] = $this->message([0, 0, 0, self::BRIEF, self::LONG]);
        $this->expect($this->model->add($task), $this->queue->addMessage($message), 'stored');
        $this->pass($options['delay'] ?? 0);
    }

    private function addMany(): void
    {
        $messages = array_map(fn () => $this->message([0, 0, 0, self::LONG]), range(0, mt_rand(1, 8)));
        $stored = array_sum(array_map($this->model->add(...), array_column($messages, 1)));
        $this->expect($stored, $this->queue->addMessages(array_column($messages, 0)), 'stored');
    }

    private function addCapped(): void
    {
        $task = new ModelTask(++$this->numbers);
        $add = fn () => (new Queue($this->url, 'model', maxLength: self::MAX_LENGTH))->addMessage(self::body($task));
        if (count($this->model->in(State::Ready, State::Delayed, State::Blocked)) >= self::MAX_LENGTH) {
            throws(QueueFullException::class, '', $add);
        } else {
            $this->expect($this->model->add($task), $add(), 'stored');
        }
    }

    private function take(): void
    {
        $list = $this->queue->getTaskList($size = self::any([1, 1, 2, 3, 8]));
        $tasks = iterator_to_array($list, false);
        $expected = $this->model->take($size);
        $this->log('take', $size, array_column($expected, 'number'));
        $this->expect(
            array_map(fn ($task) => [$task->number, true, 1 + $task->attempts, 1 + $task->releases], $expected),
            array_map(fn ($task, $model) => [
                $task?->getBody()[0],
                $model && $task?->getBody() === self::body($model) && $task->getId() === ($model->id ?? $task->getId()),
                $task?->getAttempt(),
                $task?->getRuns() - $model?->attempts,
            ], $tasks, $expected),
            'taken',
        );
        $tasks && $this->lists[] = [$list, array_map(null, $tasks, $expected)];
    }

    /** Gives any open task of any list to $settle. */
    private function settle(callable $settle): void
    {
        if (($index = self::any(array_keys($this->lists))) !== null) {
            [$list, $open] = $this->lists[$index];
            [$task, $expected] = $open[$position = self::any(array_keys($open))];
            unset($this->lists[$index][1][$position]);
            $this->lists = array_filter($this->lists, fn ($held) => $held[1]);
            $this->log($expected->number);
            $span = $settle($task, $expected);
            $this->expect([count($open) - 1, false], [count($list), $task->confirm()], 'open tasks, second confirm');
            $this->pass($span);
        }
    }

    private function confirm(): void
    {
        $this->settle(function ($task, $expected) {
            $this->model->confirm($expected, $result = self::any([null, 'text', [$expected->number]]));
            $this->expect(true, $task->confirm($result), 'confirmed');
        });
    }

    private function fail(): void
    {
        $this->settle(function ($task, $expected) {
            $this->log($retry = mt_rand(0, 5) > 0, $delay = self::any([0, 0, self::BRIEF, self::LONG, null]));
            $this->model->fail($expected, $error = 'error ' . mt_rand(), $retry, $delay ?? self::LONG);
            $task->fail($error, $retry, $delay);
            return $delay;
        });
    }

    private function release(): void
    {
        $this->settle(function ($task, $expected) {
            $this->log($delay = self::any([0, 0, self::BRIEF, self::LONG]));
            $this->model->release($expected, $delay);
            $task->release($delay);
            return $delay;
        });
    }

    /** @return array{?Rq\TaskList, list<ModelTask>} */
    private function giveUpList(): array
    {
        $index = self::any(array_keys($this->lists)) ?? -1;
        [$list, $open] = $this->lists[$index] ?? [null, []];
        unset($this->lists[$index]);
        $this->log(array_column(array_column($open, 1), 'number'));
        return [$list, array_column($open, 1)];
    }

    private function confirmList(): void
    {
        [$list, $open] = $this->giveUpList();
        array_map($this->model->confirm(...), $open);
        $this->expect(count($open), $list?->confirmAll() ?? 0, 'confirmed');
    }

    private function releaseList(): void
    {
        [$list, $open] = $this->giveUpList();
        $this->model->putBack($open);
        $this->expect(count($open), $list?->release() ?? 0, 'released');
    }

    private function repair(): void
    {
        usleep(2100);
        $this->expect(0, $this->queue->repairTaskLists(self::LONG), 'old lists');
        $this->expect(count($this->lists), $this->queue->repairTaskLists(0), 'repaired lists');
        $this->model->putBack(array_column(array_merge(...array_column($this->lists, 1)), 1));
        foreach (array_splice($this->lists, 0) as [, $open]) {
            throws(LeaseLostException::class, '', fn () => self::any($open)[0]->confirm());
        }
    }

    /** @return array{string, ?ModelTask} one of the ids in use, or the generated id of a dead task */
    private function target(): array
    {
        $dead = mt_rand(0, 2) ? null : self::any($this->queue->list(State::Dead));
        $id = $dead->id ?? 'id' . mt_rand(1, 25);
        $task = $dead ? $this->model->tasks[$dead->body[0]] : $this->model->find($id);
        $this->log($id, $task?->number, $task?->state);
        return [$id, $task];
    }

    private function retry(): void
    {
        [$id, $task] = $this->target();
        $this->expect($this->model->retry($task), $this->queue->retry($id), 'retried');
    }

    private function remove(): void
    {
        [$id, $task] = $this->target();
        $this->expect($this->model->remove($task), $this->queue->remove($id), 'removed');
    }

    /** Tasks that died in one millisecond have no order among them, so the model takes the store's. */
    private function retryAll(): void
    {
        $listed = $this->queue->list(State::Dead, limit: 1000);
        $dead = array_map(fn (TaskInfo $info) => $this->model->tasks[$info->body[0]], $listed);
        $this->expect(array_sum(array_map($this->model->retry(...), $dead)), $this->queue->retryAll(), 'retried');
    }

    /** Clearing heads alone would clear some of those who follow them, and not others, so Blocked goes with them. */
    private function clear(): void
    {
        [$ready, $delayed, $blocked] = $default = [State::Ready, State::Delayed, State::Blocked];
        $states = self::any([[], [State::Dead], [State::Done], [$blocked], [$ready, $blocked], [$blocked, $delayed]]);
        $this->log(...$states);
        $this->expect($this->model->clear(...$states ?: $default), $this->queue->clear(...$states), 'cleared');
    }

    private function pause(): void
    {
        $this->log($this->model->paused = !$this->model->paused && mt_rand(0, 2) === 0);
        $this->model->paused ? $this->queue->pause() : $this->queue->resume();
    }

    private function limit(): void
    {
        $this->log($concurrency = self::any([null, null, 1, 4]), $rate = self::any([null, null, 5, 20]));
        $this->model->limit($concurrency, $rate);
        $this->queue->limit($concurrency, $rate, self::LONG);
    }

    private function compare(bool $ordered = true): void
    {
        $model = $this->model;
        $stats = $this->queue->getStats();
        $expected = ['paused' => $model->paused, 'concurrency' => $model->concurrency, 'rate' => $model->rate];
        $expected += ['confirmed' => $model->totals['confirmed'], 'failed' => $model->totals['failed']];
        foreach ([State::Ready, State::Delayed, State::Blocked, State::Running, State::Dead] as $state) {
            $expected[strtolower($state->name)] = count($model->in($state));
        }
        foreach ($expected as $name => $value) {
            $this->expect($value, $stats->$name, $name);
        }
        $this->expect($stats->ready, count($this->queue), 'length');

        foreach (State::cases() as $state) {
            $views = [
                array_map(self::expectedView(...), $model->in($state)),
                array_map(self::view(...), $this->queue->list($state, limit: 1000)),
            ];
            if ($state !== State::Ready || !$ordered) {
                sort($views[0]);
                sort($views[1]);
            }
            $this->expect($views[0], $views[1], "listed as $state->name");
        }
        $id = 'id' . mt_rand(1, 25);
        [$task, $info] = [$model->find($id), $this->queue->find($id)];
        $this->expect($task ? self::expectedView($task) : null, $info ? self::view($info) : null, "found as $id");
    }

    private static function expectedView(ModelTask $task): string
    {
        $own = $task->state === State::Done ? [$task->result] : [$task->number, strlen(self::body($task)[1])];
        $error = $task->state === State::Dead ? $task->error : null;
        $attempts = $task->attempts + (int) in_array($task->state, [State::Running, State::Done], true);
        return json_encode([...$own, $task->id, $task->state, $task->priority, $task->group, $attempts, $error]);
    }

    private static function view(TaskInfo $info): string
    {
        $own = $info->state === State::Done ? [$info->result] : [$info->body[0], strlen($info->body[1])];
        $id = preg_match('/^id\d+$/', $info->id) ? $info->id : null;
        $error = $info->state === State::Dead ? $info->error : null;
        return json_encode([...$own, $id, $info->state, $info->priority, $info->group, $info->attempts, $error]);
    }

    private function drain(): void
    {
        $this->history[] = 'drain';
        $this->queue->resume();
        $this->queue->limit();
        $this->model->paused = false;
        $this->model->limit(null, null);
        while ($this->lists || $this->model->in(State::Ready)) {
            $this->confirmList();
            $this->take();
        }
        $rest = [State::Delayed, State::Blocked, State::Dead, State::Done];
        $this->expect($this->model->clear(...$rest), $this->queue->clear(...$rest), 'cleared');
        $this->compare();

        ['added' => $added, 'discarded' => $discarded] = $this->model->totals;
        $this->expect($added, $this->queue->getStats()->confirmed + $discarded, 'confirmed or discarded');
        $this->expect([], leftovers($this->url), 'keys left behind');
    }
}
