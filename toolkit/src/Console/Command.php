<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console;

interface Command
{
    public function usage(): Usage;

    /** @return int The exit code. */
    public function run(Arguments $arguments, Terminal $terminal): int;
}
