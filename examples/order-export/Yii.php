<?php

/**
 * A stand-in for the part of Yii 1 that the export uses: the application object, with an SSDB client among its
 * components.
 */

declare(strict_types=1);

namespace Example;

use Rq\Ssdb;

final class Yii
{
    private static ?self $application = null;

    private function __construct(public readonly Ssdb $ssdb, public readonly int $userId)
    {
    }

    public static function app(): self
    {
        return self::$application ??= new self(new Ssdb((string) getenv('RQ_STORE')), 7);
    }
}
