<?php

declare(strict_types=1);

namespace Rq\Toolkit;

use Generator;
use Rq\Queue;
use Rq\State;
use Rq\TaskInfo;

/** Every task in one state, read a page at a time. */
final class Listing
{
    private const PAGE = 200;

    /** @return Generator<int, TaskInfo> */
    public static function of(Queue $queue, State $state, int $limit = PHP_INT_MAX): Generator
    {
        $offset = 0;
        while ($offset < $limit && $page = $queue->list($state, $offset, min(self::PAGE, $limit - $offset))) {
            yield from $page;
            $offset += count($page);
        }
    }
}
