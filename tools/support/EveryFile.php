<?php

declare(strict_types=1);

namespace Rq\Lint;

use PHP_CodeSniffer\Filters\Filter;

/** Has PHP_CodeSniffer check each file that it is given: by itself it passes over those without an extension. */
final class EveryFile extends Filter
{
    /** @param string $path */
    protected function shouldProcessFile($path): bool
    {
        return true;
    }
}
