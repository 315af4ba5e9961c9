<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console;

/** The command line is wrong, and nothing was done. */
final class UsageError extends \InvalidArgumentException
{
}
