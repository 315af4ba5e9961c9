<?php

declare(strict_types=1);

namespace Rq\Toolkit\Report;

use Rq\Queue;
use Rq\Stats;

/** Queues in Prometheus' text format. */
final class Metrics
{
    public const CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

    private const STATES = ['ready', 'delayed', 'blocked', 'running', 'dead'];

    /** Each metric's property of Stats, and its help. */
    private const METRICS = [
        'rq_confirmed_total' => ['confirmed', 'Tasks confirmed.'],
        'rq_failed_total' => ['failed', 'Attempts that failed.'],
        'rq_oldest_ready_seconds' => ['oldestAge', 'How long the oldest ready task has been due.'],
        'rq_longest_running_seconds' => ['longestRunning', 'How long the longest running task has run.'],
        'rq_workers' => ['workers', 'Live consumers.'],
        'rq_paused' => ['paused', '1 while the queue is paused.'],
    ];

    /** @param iterable<Queue> $queues */
    public static function render(iterable $queues): string
    {
        /** @var array<string, Stats> $labelled */
        $labelled = [];
        foreach ($queues as $queue) {
            $labelled['queue="' . self::label($queue->getName()) . '"'] = $queue->getStats();
        }

        $text = "# HELP rq_tasks Tasks in each state.\n# TYPE rq_tasks gauge\n";
        foreach ($labelled as $label => $stats) {
            foreach (self::STATES as $state) {
                $text .= "rq_tasks{{$label},state=\"$state\"} {$stats->$state}\n";
            }
        }
        foreach (self::METRICS as $name => [$property, $help]) {
            $type = str_ends_with($name, '_total') ? 'counter' : 'gauge';
            $text .= "# HELP $name $help\n# TYPE $name $type\n";
            foreach ($labelled as $label => $stats) {
                $value = $stats->$property;
                $text .= "$name{{$label}} " . (is_float($value) ? round($value, 3) : (int) $value) . "\n";
            }
        }
        return $text;
    }

    /** Backslashes are doubled first, so that no two names share a label. */
    private static function label(string $name): string
    {
        return addcslashes(Text::line(addcslashes($name, '\\')), '\\"');
    }
}
