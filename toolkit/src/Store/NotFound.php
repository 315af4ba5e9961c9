<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

/** The queue, task or list that was asked for does not exist. */
final class NotFound extends \RuntimeException
{
}
