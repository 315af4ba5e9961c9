<?php

declare(strict_types=1);

namespace Rq\Toolkit;

/** The frameworks take any text as a lock's name, such as the URL that makes a job unique. Rq\Lock has a limit. */
final class LockName
{
    private const LONGEST = 1024;

    public static function of(string $name): string
    {
        return $name !== '' && strlen($name) <= self::LONGEST ? $name : 'sha256:' . hash('sha256', $name);
    }
}
