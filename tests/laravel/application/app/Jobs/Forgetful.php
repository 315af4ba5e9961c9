<?php

namespace App\Jobs;

use Illuminate\Contracts\Queue\Job;

/** A job pushed by its name has to delete itself, and this one does not. */
class Forgetful
{
    public function fire(Job $job): void
    {
        note("forgetful {$job->attempts()}");
    }
}
