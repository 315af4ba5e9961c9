<?php

declare(strict_types=1);

namespace Rq\Toolkit\Input;

/** A line of a file, or an item of a list, that cannot become a task. */
final class BadItem extends \RuntimeException
{
    /** @param int $number The key of the item in its batch, which for a line is its number. */
    public function __construct(public readonly int $number, string $problem)
    {
        parent::__construct($problem);
    }
}
