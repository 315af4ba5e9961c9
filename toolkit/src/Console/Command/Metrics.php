<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Report;

final class Metrics implements Command
{
    public function usage(): Usage
    {
        return new Usage('[QUEUE...]', 'Print metrics in the text format of Prometheus');
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $terminal->write(Report\Metrics::render($arguments->queues()->select($arguments->operands)));

        return Application::OK;
    }
}
