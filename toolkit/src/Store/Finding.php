<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

/** What one check of a store found. */
final class Finding
{
    /** @param 'ok'|'warning'|'danger' $level */
    public function __construct(
        public readonly string $check,
        public readonly string $level,
        public readonly string $message,
        public readonly ?string $advice = null,
    ) {
    }
}
