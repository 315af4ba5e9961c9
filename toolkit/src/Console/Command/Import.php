<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Console\UsageError;
use Rq\Toolkit\Input\BadItem;
use Rq\Toolkit\Input\Interruption;
use Rq\Toolkit\Input\Loader;
use Rq\Toolkit\Report\Text;
use Rq\Toolkit\Store\FileCheckup;
use Rq\Toolkit\Store\NotFound;
use Rq\Toolkit\Store\PlainList;
use Rq\Toolkit\Store\Server;

final class Import implements Command
{
    public function usage(): Usage
    {
        return new Usage('LIST QUEUE', 'Move a plain Redis list into a queue', [
            '--from URL' => 'The Redis that has the list; by default the store',
            '--oldest END' => 'left for a list filled by RPUSH, the default; right for LPUSH',
            '--format FORMAT' => 'text, the default, or json to decode each item',
        ] + Usage::JSON, 'Producers may go on pushing meanwhile. If it is killed, run it again: nothing is lost, '
            . 'and at most the batch in hand is added twice.');
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        [$key, $name] = $arguments->operands;
        $decodes = $arguments->choice('format', ['text', 'json']) === 'json';
        $fromRight = $arguments->choice('oldest', ['left', 'right']) === 'right';
        $source = $arguments->text('from') ?? $arguments->store();
        if (FileCheckup::pathOf($source) !== null) {
            throw new UsageError('Name the Redis that has the list with --from');
        }

        $loader = new Loader($arguments->destination($name), $decodes);
        $list = new PlainList(Server::primaries($source, $key)[0], $key, $fromRight);
        $total = $list->count() ?: throw new NotFound("The list \"$key\" is empty or does not exist");
        if (($unfinished = $list->countUnfinished()) > 0) {
            $items = Text::count($unfinished, 'item');
            $terminal->error("Taking over $items from an unfinished import, which may have added some of them");
        }

        $interruption = new Interruption();
        try {
            while (($batch = $list->take()) !== []) {
                $this->move($batch, $list, $loader);
                $terminal->progress($loader->added, min(1, $loader->added / $total));
                $interruption->check();
            }
        } finally {
            $sentence = 'Moved ' . Text::count($loader->added, 'item') . " from $key to $name.";
            $terminal->result($arguments, $sentence, ['added' => $loader->added]);
        }
        return Application::OK;
    }

    /** @param list<string> $batch */
    private function move(array $batch, PlainList $list, Loader $loader): void
    {
        $before = $loader->added;
        try {
            $loader->load($batch);
        } catch (BadItem $bad) {
            $item = Text::preview($batch[$bad->number], 60);
            throw new \RuntimeException("The next item {$bad->getMessage()}, and stays in the list: $item");
        } finally {
            $list->finish($loader->added - $before);
        }
    }
}
