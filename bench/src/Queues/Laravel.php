<?php

declare(strict_types=1);

namespace Rq\Bench\Queues;

use DomainException;
use Illuminate\Contracts\Console\Kernel;
use Illuminate\Contracts\Queue\Queue;
use Illuminate\Foundation\Application;
use Rq\Toolkit\Laravel\RqServiceProvider;

/** A queue connection of a Laravel application on phpredis, without the worker around it. */
final class Laravel extends Contender
{
    private ?Application $app = null;

    public function __construct(private readonly string $connection = 'redis', private readonly string $cache = 'array')
    {
    }

    /** Boots the application, once in each measurement. */
    public function open(int $port): Queue
    {
        if ($this->app === null) {
            mkdir(scratch('trial/bootstrap/cache'), recursive: true);
            $this->app = Application::configure(scratch('trial'))->withExceptions()->create();
            $this->app->make(Kernel::class)->bootstrap();
            restore_error_handler();
            $this->app->register(RqServiceProvider::class);
            $this->app->make('queue')->extend('free', fn (): FreeDriver => new FreeDriver());
            $server = ['host' => '127.0.0.1', 'port' => $port];
            $this->app->make('config')->set([
                'database.redis' => ['client' => 'phpredis', 'default' => $server, 'cache' => $server],
                'queue.connections.free' => ['driver' => 'free'],
                'queue.default' => $this->connection,
                'cache.default' => $this->cache,
            ]);
        }

        return $this->app->make('queue')->connection();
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
