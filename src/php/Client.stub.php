<?php

/** @generate-class-entries */

namespace Rq;

/** @not-serializable */
class Client
{
    public function __construct(#[\SensitiveParameter] ?string $server = null)
    {
    }
}
