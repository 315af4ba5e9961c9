<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

use Rq\Queue;
use Rq\State;
use Rq\TaskInfo;
use Rq\Toolkit\Report\Diagnosis;
use Rq\Toolkit\Report\Text;

/**
 * The data of each page. Names and ids may be any bytes, so each goes out twice: as text to show, and as a `key` to
 * put in a URL. Bodies go out as text, because JavaScript would round their large integers.
 */
final class Views
{
    private const PAGE_SIZE = 25;
    private const TASKS_AT_ONCE = 3;
    private const BODY_BYTES = 1 << 15;

    /**
     * @param list<Queue> $queues
     * @return array<string, mixed>
     */
    public static function queues(array $queues): array
    {
        return ['now' => microtime(true), 'queues' => array_map(self::queue(...), $queues)];
    }

    /**
     * @param ?string $id The one task to look for, in whatever state.
     * @return array<string, mixed>
     */
    public static function tasks(Queue $queue, State $state, int $offset, ?string $id): array
    {
        $found = $id === null ? self::read($queue, $state, $offset, self::PAGE_SIZE + 1) : [$queue->find($id)];
        $tasks = [];
        foreach ($found as $task) {
            if ($task !== null) {
                $tasks[$task->id] = self::task($queue, $task);
            }
        }

        return [
            'tasks' => array_slice(array_values($tasks), 0, self::PAGE_SIZE),
            'pageSize' => self::PAGE_SIZE,
            'more' => count($tasks) > self::PAGE_SIZE,
        ] + self::queues([$queue]);
    }

    /**
     * @param list<Queue> $queues
     * @return array<string, mixed>
     */
    public static function workers(array $queues): array
    {
        $workers = [];
        foreach ($queues as $queue) {
            $names = $queue->getWorkers();
            $most = $names === [] ? 0 : self::PAGE_SIZE + count($names);
            $running = [];
            foreach (self::read($queue, State::Running, 0, $most) as $task) {
                $running[(string) $task->holder] ??= [
                    'queue' => self::name($queue),
                    'preview' => Text::preview($task->body),
                    'startedAt' => $task->startedAt,
                ];
                $most--;
            }
            foreach ($names as $name) {
                $workers[$name] ??= ['name' => Text::line($name), 'queues' => [], 'task' => null, 'busy' => false];
                $workers[$name]['queues'][] = self::name($queue);
                $workers[$name]['task'] ??= $running[$name] ?? null;
                // Where more is running than was read, tasks come in batches and keep every worker busy.
                $workers[$name]['busy'] = $workers[$name]['busy'] || isset($running[$name]) || $most === 0;
            }
        }
        ksort($workers, SORT_NATURAL);

        return ['now' => microtime(true), 'workers' => array_values($workers)];
    }

    /**
     * @param list<Queue> $queues
     * @return array<string, mixed>
     */
    public static function schedules(array $queues): array
    {
        $schedules = [];
        foreach ($queues as $queue) {
            foreach ($queue->getSchedules() as $name => $schedule) {
                $schedules[] = [
                    'name' => Text::line((string) $name),
                    'queue' => self::name($queue),
                    'cron' => Text::line($schedule['cron']),
                    'timezone' => Text::line($schedule['timezone']),
                    'preview' => Text::preview($schedule['body']),
                    'dueAt' => $schedule['dueAt'],
                ];
            }
        }
        usort($schedules, static fn (array $a, array $b): int => $a['dueAt'] <=> $b['dueAt']);

        return ['now' => microtime(true), 'schedules' => $schedules];
    }

    /**
     * A few at a time, so that a page of large bodies stays inside memory_limit.
     *
     * @return \Generator<TaskInfo>
     */
    private static function read(Queue $queue, State $state, int $offset, int $count): \Generator
    {
        for (; $count > 0; $count -= $size, $offset += $size) {
            $tasks = $queue->list($state, $offset, $size = min($count, self::TASKS_AT_ONCE));
            yield from $tasks;
            if (count($tasks) < $size) {
                return;
            }
        }
    }

    /** @return array{name: string, key: string} */
    private static function name(Queue $queue): array
    {
        return ['name' => Text::line($queue->getName()), 'key' => rawurlencode($queue->getName())];
    }

    /** @return array<string, mixed> */
    private static function queue(Queue $queue): array
    {
        $stats = $queue->getStats();
        $diagnosis = Diagnosis::of($stats);

        return self::name($queue) + get_object_vars($stats) + get_object_vars($diagnosis)
            + ['moving' => $diagnosis->isMoving()];
    }

    /** @return array<string, mixed> */
    private static function task(Queue $queue, TaskInfo $task): array
    {
        $line = static fn (?string $text): ?string => $text === null ? null : Text::line($text);
        $block = static fn (mixed $value): ?string => $value === null ? null : Text::body($value, self::BODY_BYTES);
        $done = $task->state === State::Done;

        return [
            'id' => Text::line($task->id),
            'key' => rawurlencode($task->id),
            'preview' => Text::preview($done ? $task->result : $task->body, 200),
            'body' => $done ? null : Text::body($task->body, self::BODY_BYTES),
            'result' => $block($task->result),
            'error' => $block($task->error),
            'group' => $line($task->group),
            'holder' => $line($task->holder),
            'findable' => $task->state === State::Dead || $queue->find($task->id) !== null,
        ] + get_object_vars($task);
    }
}
