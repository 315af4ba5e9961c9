<?php

namespace App\Jobs;

use Illuminate\Contracts\Queue\ShouldBeUnique;

class UniqueStep extends Step implements ShouldBeUnique
{
    public function uniqueId(): string
    {
        return $this->name;
    }
}
