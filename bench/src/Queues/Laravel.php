<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use DomainException;
use Illuminate\Container\Container;
use Illuminate\Contracts\Queue\Queue;
use Illuminate\Queue\RedisQueue;
use Illuminate\Redis\RedisManager;

/** Laravel's Redis driver on phpredis, without the worker around it. */
class Laravel extends Contender
{
    public function open(int $port): Queue
    {
        $container = new Container();
        $servers = ['default' => ['host' => '127.0.0.1', 'port' => $port]];
        $queue = new RedisQueue(new RedisManager($container, 'phpredis', $servers));
        $queue->setContainer($container);

        return $queue;
    }

    public function fill(int $port, Workload $work): void
    {
        $this->open($port)->bulk(Export::all($work));
    }

    public function drain(int $port, Workload $work): void
    {
        $queue = $this->open($port);
        while ($job = $queue->pop()) {
            try {
                $work->handle(unserialize($job->payload()['data']['command'])->body);
                $job->delete();
            } catch (DomainException) {
                $job->release();
            }
        }
    }

    public function size(int $port): int
    {
        return $this->open($port)->size();
    }
}
