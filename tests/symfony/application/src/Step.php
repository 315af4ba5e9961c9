<?php

namespace App;

class Step
{
    public function __construct(public string $name, public string $action = 'return')
    {
    }
}
