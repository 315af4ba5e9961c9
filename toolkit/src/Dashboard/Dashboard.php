<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

use Rq\Client;
use Rq\Exception;
use Rq\Queue;
use Rq\State;
use Rq\Toolkit\Report\Metrics;
use Rq\Toolkit\Store\NotFound;
use Rq\Toolkit\Store\Queues;

/**
 * The dashboard, for mounting behind an application's login. It lives at one URL, whichever that is, and needs GET
 * and POST there. It refuses other sites itself; who may come in is for the application to decide.
 */
final class Dashboard
{
    private readonly Queues $queues;

    public function __construct(#[\SensitiveParameter] Client|string $store, private readonly bool $readOnly = false)
    {
        $this->queues = new Queues($store);
    }

    /** Answers the request that PHP is serving. */
    public function serve(): void
    {
        $this->handle(Request::fromGlobals())->send();
    }

    public function handle(Request $request): Response
    {
        try {
            return match (true) {
                self::asksForPage($request) => Page::render(),
                !$request->isFromOwnPage() => Response::error(403, 'Only the dashboard\'s own page may ask for this'),
                $request->method === 'GET' => Response::json($this->read($request) + ['readOnly' => $this->readOnly]),
                $request->method !== 'POST' => Response::error(405, 'Use GET or POST'),
                $this->readOnly => Response::error(403, 'This dashboard is read-only'),
                default => Response::json(['count' => $this->act($request)]),
            };
        } catch (NotFound | Exception | \ValueError $error) {
            return self::failure($error);
        }
    }

    /** The answer to a scrape by Prometheus. */
    public function metrics(): Response
    {
        try {
            return new Response(200, Metrics::CONTENT_TYPE, Metrics::render($this->queues->select()));
        } catch (Exception $error) {
            return self::failure($error);
        }
    }

    /** The page holds no data, so anyone may have it. */
    public static function asksForPage(Request $request): bool
    {
        return $request->method === 'GET' && $request->parameter('view') === null;
    }

    /** @return array<string, mixed> */
    private function read(Request $request): array
    {
        return match ($request->parameter('view')) {
            'queues' => Views::queues($this->queues->select()),
            'workers' => Views::workers($this->queues->select()),
            'schedules' => Views::schedules($this->queues->select()),
            'tasks' => Views::tasks(
                $this->queue($request),
                State::from(self::required($request, 'state')),
                min((int) $request->parameter('offset'), PHP_INT_MAX >> 1),
                $request->parameter('id'),
            ),
            default => throw new NotFound('There is no such view'),
        };
    }

    /** @return int How many tasks it changed. */
    private function act(Request $request): int
    {
        $queue = $this->queue($request);
        $action = $request->parameter('action');
        if ($action === 'pause' || $action === 'resume') {
            $action === 'pause' ? $queue->pause() : $queue->resume();
            return 0;
        }

        return (int) match ($action) {
            'retry-all' => $queue->retryAll(),
            'clear' => $queue->clear(State::from(self::required($request, 'state'))),
            'retry' => $queue->retry(self::required($request, 'id'))
                ?: throw new NotFound('That task is no longer dead or delayed'),
            'remove' => $queue->remove(self::required($request, 'id'))
                ?: throw new NotFound('That task has started, or is gone'),
            default => throw new NotFound('There is no such action'),
        };
    }

    private function queue(Request $request): Queue
    {
        return $this->queues->get(self::required($request, 'queue'));
    }

    private static function required(Request $request, string $name): string
    {
        return $request->parameter($name) ?? throw new \ValueError("The parameter \"$name\" is missing");
    }

    private static function failure(\Throwable $error): Response
    {
        $status = $error instanceof NotFound ? 404 : ($error instanceof \ValueError ? 400 : 503);

        return Response::error($status, $error->getMessage());
    }
}
