<?php

declare(strict_types=1);

namespace Rq\Bench\Networks;

use Closure;
use Cluster;
use RedisServer;
use Rq\Bench\Child;
use Rq\ConnectionException;
use Rq\Queue;
use Rq\Task;
use Rq\Worker;
use Sentinels;

/** Milliseconds from the end of a failover until a task that was added after the primary froze has been handled. */
final class Failover
{
    public static function underSentinel(): float
    {
        $group = new Sentinels(downAfterMs: 1000);
        $old = $group->primary();
        $figure = self::measure($group->url(), $old, fn () => $group->awaitSuccessor($old));
        foreach ([...$group->sentinels, ...array_column($group->servers, 'process')] as $process) {
            $process->kill();
        }

        return $figure;
    }

    public static function inCluster(): float
    {
        $cluster = new Cluster(timeoutMs: 1000);
        $slot = $cluster->slot('exports');
        $old = $cluster->owner($slot) ?? fail('the slot has no owner');
        $figure = self::measure($cluster->url(), $old, fn () => $cluster->awaitSuccessor($old, $slot));
        foreach ($cluster->nodes as $node) {
            $node->kill();
        }

        return $figure;
    }

    private static function measure(string $url, RedisServer $primary, Closure $awaitFailover): float
    {
        $journal = "handled-$primary->port";
        $queue = new Queue($url, 'exports');
        $handle = fn (Task $task) => note($task->getBody() . ' ' . hrtime(true), $journal);
        $worker = new Child(fn () => (new Worker(onError: fn () => null))->handle($queue, $handle)->run());
        $producer = new Child(fn () => self::produce($queue));
        wait_until(fn () => count(notes($journal)) > 10, 'work to begin');

        $primary->freeze();
        $frozen = hrtime(true);
        $awaitFailover();
        $ended = hrtime(true);
        $first = wait_until(fn () => current(array_filter(notes($journal), fn ($line) => (int) $line > $frozen)));
        $worker->kill();
        $producer->kill();

        return max(0, (int) explode(' ', $first)[1] - $ended) / 1e6;
    }

    private static function produce(Queue $queue): void
    {
        while (time_nanosleep(0, 5_000_000)) {
            try {
                $queue->addMessage(hrtime(true));
            } catch (ConnectionException) {
                continue;
            }
        }
    }
}
