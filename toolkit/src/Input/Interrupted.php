<?php

declare(strict_types=1);

namespace Rq\Toolkit\Input;

final class Interrupted extends \RuntimeException
{
    public function __construct(public readonly int $signal)
    {
        parent::__construct('Interrupted');
    }
}
